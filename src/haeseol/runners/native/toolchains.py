"""How each language is compiled and run on this machine, and whether it can be."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from haeseol.base import script
from haeseol.base.cache import digest
from haeseol.base.faults import Refusal
from haeseol.base.reads import observing
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYPY, PYTHON, C, Language

SUPPORT = Path(__file__).with_name("support")
JVM_FLAGS = (
    *("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
    *("-Dstderr.encoding=UTF-8", "-Duser.language=en", "-DONLINE_JUDGE=1", "-DBOJ=1"),
)
# Judges let a program recurse as deep as its memory allows. On Linux the launcher sees to that.
STACK_FLAGS = {"darwin": ("-Wl,-stack_size,0x20000000",), "win32": ("-Wl,--stack,536870912",)}
SANITIZERS = ("-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS")


class MissingTool(Refusal):
    """A compiler or runtime is not installed."""


@dataclass(frozen=True)
class Toolchain:
    """In commands, {dir} is the program's folder, {main} what is started, {mb} the memory limit."""

    run: tuple[str, ...]
    error_line: str  # finds the program's own line in a compiler's or the runtime's message
    out_of_memory: str
    # Commands of which one must succeed. A compiler is then called with the first that did.
    probes: tuple[tuple[str, ...], ...] = ()
    compile: tuple[str, ...] = ()
    # What an empty program is measured at here, and is not held against a limit as low as 4 MB.
    idle_megabytes: float = 8
    reserved_megabytes: float = 0  # what the runtime sets aside and never touches
    warm: tuple[str, ...] = ()  # starts the process that runs many small cases


def _native(compiler: str, kind: str, standards: list[str]) -> Toolchain:
    return Toolchain(
        probes=tuple(
            (compiler, f"-std={s}", "-x", kind, "-fsyntax-only", os.devnull) for s in standards
        ),
        compile=("-O2", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", str(SUPPORT)),
        run=("{dir}/Main.exe",),
        error_line=r"Main\.c(?:pp)?:(\d+):(?:\d+: (?:fatal )?error|.*Assertion)",
        out_of_memory=r"std::bad_alloc",
    )


def _python(interpreter: str, probes: tuple[tuple[str, ...], ...] = ()) -> Toolchain:
    line = r'(?s).*File "[^"\n]*Main\.py", line (\d+)'
    return Toolchain(
        (interpreter, script.__file__, "{dir}/Main.py"), line, r"(?m)^MemoryError", probes
    )


TOOLCHAINS = {
    PYTHON: _python(sys.executable),
    PYPY: _python("pypy3", (("pypy3", "--version"),)),
    CPP: _native("g++", "c++", ["gnu++20", "gnu++17", "gnu++14"]),
    C: _native("gcc", "c", ["gnu11"]),
    JAVA: Toolchain(
        probes=(("javac", "-version"),),
        # Inline, or every run spends its first 20 ms linking `+`.
        compile=("-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline"),
        run=("java", "-Xmx{mb}m", "-Xss512m", *JVM_FLAGS, "-cp", "{dir}", "{main}"),
        error_line=r"(?m)^(?:\tat [^/\n]*\()?(?!HaeseolDriver|WarmJvm)[\w$]+\.java:(\d+)",
        out_of_memory=r"java\.lang\.OutOfMemoryError",
        idle_megabytes=48,
        reserved_megabytes=16 * 512,  # a stack for each of its own threads; -Xmx bounds the heap
        warm=(
            "java",
            *JVM_FLAGS,
            *("-Xms512m", "-Xmx512m", "-Xmn384m"),
            "-XX:TieredStopAtLevel=1",
            str(SUPPORT / "WarmJvm.java"),
        ),
    ),
    JAVASCRIPT: Toolchain(
        probes=(("node", "--version"),),
        run=(
            *("node", "--v8-pool-size=1", "--require", str(SUPPORT / "stdin.cjs")),
            *(["--stack-size=200000"] if sys.platform == "linux" else []),
            "{dir}/{main}",
        ),
        error_line=r"Main\.[cm]js:(\d+)",
        out_of_memory=r"heap out of memory",
        idle_megabytes=48,
        reserved_megabytes=3 * 1024,  # each of its own threads has a stack as deep as the main one
        warm=("node", "--expose-gc", str(SUPPORT / "warm.mjs")),
    ),
}


def identity(language: Language) -> str:
    """A key that changes when the language's tool is installed, removed or replaced."""
    probes = TOOLCHAINS[language].probes
    with observing(None):
        tool = probes and shutil.which(probes[0][0])
        return digest(
            TOOLCHAINS[language], tool and (os.path.realpath(tool), os.stat(tool).st_mtime)
        )


def missing_tool(language: Language) -> str:
    """A tool counts only if it works: a Mac without a JDK still has a `javac`."""
    probes = TOOLCHAINS[language].probes
    return probes[0][0] if probes and not working_probe(language) else ""


def working_probe(language: Language) -> tuple[str, ...]:
    return _first_that_works(TOOLCHAINS[language].probes, identity(language))


@cache
def _first_that_works(probes: tuple[tuple[str, ...], ...], identity: str) -> tuple[str, ...]:
    for probe in probes:
        try:
            with observing(None):
                subprocess.run(
                    probe, stdin=subprocess.DEVNULL, capture_output=True, timeout=120, check=True
                )
        except (OSError, subprocess.SubprocessError):
            continue
        return probe
    return ()
