"""Turning a source into a folder that is ready to run."""

import io
import os
import re
import subprocess
import sys
import traceback
import warnings
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from haeseol.base.cache import Cache, digest
from haeseol.content.interfaces import Interface, joined
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYPY, PYTHON, Language
from haeseol.runners.native import java_source
from haeseol.runners.native.headers import precompiled
from haeseol.runners.native.processes import describe_status, program_environment
from haeseol.runners.native.toolchains import STACK_FLAGS, TOOLCHAINS, identity, working_probe

COMPILE_SECONDS = 120
DRIVER_PY = "driver.py"


@dataclass(frozen=True)
class Layout:
    files: dict[str, str]  # the first holds the program, with its lines where they were
    main: str
    lines: int  # of the program itself

    @property
    def own(self) -> str:
        return next(iter(self.files))


def lay_out(language: Language, source: str, interface: Interface) -> Layout:
    driver, prelude = interface.driver(language, source), interface.prelude(language)
    made = partial(Layout, lines=source.count("\n") + 1)
    if language in (PYTHON, PYPY):
        return made({"Main.py": source} | ({DRIVER_PY: driver} if driver else {}), "Main.py")
    if language == JAVA:
        stem, main = java_source.names(source)
        files = {f"{stem}.java": prelude + java_source.without_package(source)}
        return (
            made(files | {"HaeseolDriver.java": driver}, "HaeseolDriver")
            if driver
            else made(files, main)
        )
    name = "Main" + language.suffixes[0]
    if language == JAVASCRIPT:
        name = (
            "Main.mjs" if not driver and re.search(r"(?m)^\s*import\s[^(]", source) else "Main.cjs"
        )
    return made({name: joined(interface, language, source)}, name)


def build(
    language: Language,
    layout: Layout,
    folder: Path,
    cache: Cache | None,
    flags: Sequence[str],
    warm_javac: Callable[[Sequence[str]], bool],
) -> str:
    """Gives the compiler's complaint, or nothing."""
    folder.mkdir(exist_ok=True)
    for name, text in layout.files.items():
        (folder / name).write_text(text, "utf-8", newline="\n")
    if language in (PYTHON, PYPY):
        return _syntax(folder / layout.own, layout.files[layout.own])
    key = digest("compiled", identity(language), layout.files, flags)
    if cache and (packed := cache.get_bytes(key)):
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            for member in archive.namelist():
                os.chmod(archive.extract(member, folder), 0o700)
        return ""
    options = TOOLCHAINS[language].compile
    if language == JAVA:
        where = [
            "-d",
            str(folder),
            "-cp",
            str(folder),
            *(str(folder / name) for name in layout.files),
        ]
        command = ["javac", "-J-Dfile.encoding=UTF-8", *options, "-d", ".", *layout.files]
        error = "" if warm_javac([*options, *where]) else _run(command, folder)
    elif language == JAVASCRIPT:
        error = _run(["node", "--check", layout.main], folder)
    else:
        error = _compile_native(language, layout, folder, cache, flags)
    if cache and not error:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for file in folder.rglob("*"):
                archive.write(file, file.relative_to(folder))
        cache.put_bytes(key, buffer.getvalue())
    return error


def _compile_native(
    language: Language, layout: Layout, folder: Path, cache: Cache | None, flags: Sequence[str]
) -> str:
    compiler = [*working_probe(language)[:2], *TOOLCHAINS[language].compile, *flags]
    program = ["-o", "Main.exe", layout.main, "-lm", *STACK_FLAGS.get(sys.platform, ())]

    def compile_header(header: Path, target: Path) -> str:
        return _run([*compiler, "-x", "c++-header", str(header), "-o", str(target)], folder)

    if language == CPP and cache:
        key = digest(identity(language), compiler)
        ready = precompiled(layout.files[layout.own], key, cache, compile_header)
        if ready and not _run([*compiler, *ready, *program], folder):
            return ""
    return _run([*compiler, *program], folder)  # a complaint is always that of a plain compile


def _syntax(file: Path, source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error)).rstrip()
    return ""


def _run(command: list[str], folder: Path) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=program_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"컴파일이 {COMPILE_SECONDS}초 안에 끝나지 않았습니다."
    if not done.returncode:
        return ""
    return done.stderr.decode(errors="replace")[:4096].rstrip() or describe_status(done.returncode)
