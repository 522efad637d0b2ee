"""The page's Java under Node.js, and the real JVM to hold it against."""

import json
import re
import subprocess
from pathlib import Path

import playwright

from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.interfaces.streams import Streams
from haeseol.content.spec import Limits
from haeseol.languages import named
from haeseol.languages.program import Program
from haeseol.runners.native.runner import shared_runner
from haeseol.runners.pyodide import jvm
from haeseol.site import packages

# The compiler needs WasmGC, which a system's Node.js may lack and Playwright's has.
NODE = Path(playwright.__file__).parent / "driver" / "node"
ROOMY = Limits(60, 512)
STREAMS = Streams()


def java(source):
    return Program("Main.java", source, named("java"))


def in_main(statements, members=""):
    """The statements begin on line 3."""
    head = "public static void main(String[] args) throws Exception {"
    return f"import java.util.*; import java.io.*;\npublic class Main {{ {head}\n{statements}\n}}\n{members}}}"


class PageJava:
    """Stands in for worker.js."""

    def __init__(self, root):
        compiler = next(p for p in packages.PACKAGES if p.name == "@wasm-oj/toolchain-java")
        files = [compiler.paths[0], *packages.JAVA_LIBRARY.paths[:2]]
        self.files = [packages.vendor_folder(root) / path for path in files]

    def __enter__(self):
        command = [NODE, "--no-warnings", Path(__file__).with_name("serve.mjs"), *self.files]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def java(self, *question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return self.process.stdout.readline()

    def run(self, source, text="", limits=ROOMY, interface=STREAMS, max_output=MAX_OUTPUT):
        return jvm.run(self, java(source), interface, text, limits, max_output)


def on_real_jvm(source, text="", limits=ROOMY, interface=STREAMS):
    runner = shared_runner()
    return runner.run(runner.prepare(java(source), interface, None), text, limits)


def gist(run):
    """What must be the same in both. The wording of an exception differs from one JDK to the next."""
    thrown = re.findall(r'(?m)^(?:Exception in thread "[^"]*"|Caused by:) ([\w.$]+)', run.error)
    # A stack overflows at whichever line it happens to.
    line = None if "java.lang.StackOverflowError" in thrown else run.line
    return {
        "failure": run.failure,
        "output": run.output.split("\n"),
        "printed": run.printed,
        "thrown": thrown,
        "line": line,
    }
