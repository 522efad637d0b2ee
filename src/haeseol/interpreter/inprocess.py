"""Running a solution inside this process, for tools that must watch it from within.

It takes over the standard descriptors, so only a disposable process may call it.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path
from types import CodeType

from haeseol.base.files import read_code
from haeseol.interpreter.script import run_script


def compile_file(path: Path) -> CodeType:
    return compile(read_code(path), str(path), "exec", dont_inherit=True)


def run_main(code: CodeType, text: str, driver: str = "", output: bytearray | None = None) -> None:
    """Run a whole program on an input, and raise whatever makes it fail.

    What it printed, even then, is added to `output`.
    """
    streams = sys.stdin, sys.stdout, sys.stderr
    outer = sys.modules["__main__"]
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
        stdin.write(text.encode())
        stdin.seek(0)
        saved = os.dup(0), os.dup(1)
        os.dup2(stdin.fileno(), 0)
        os.dup2(stdout.fileno(), 1)
        gc.freeze()  # so that the collection at shutdown looks at the program's objects alone
        raised = run_script(code, compile(driver, "<driver>", "exec") if driver else None)
        gc.unfreeze()
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.modules["__main__"] = outer
        for number, kept in enumerate(saved):
            os.dup2(kept, number)
            os.close(kept)
        if output is not None:
            stdout.seek(0)
            output += stdout.read()
    if raised and not (isinstance(raised, SystemExit) and not raised.code):
        raise raised
