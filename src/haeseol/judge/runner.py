"""Preparing a source file and running it under limits."""

import io
import multiprocessing.util
import os
import re
import shutil
import signal
import subprocess
import tempfile
import traceback
import warnings
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from haeseol.judge.languages import LANGUAGES, PYTHON, Language, language_of
from haeseol.judge.processes import Ending, ForkServer, Request, run_plain
from haeseol.judge.verdict import MAX_OUTPUT, Limits, Run, locate
from haeseol.problem.cache import Cache, digest
from haeseol.problem.fault import Refusal

# Imported once in the fork server rather than once per run.
COMMON_MODULES = (
    "bisect",
    "collections",
    "collections.abc",
    "functools",
    "heapq",
    "itertools",
    "math",
)
COMPILE_SECONDS = 120


class MissingTool(Refusal):
    """A compiler or runtime is not installed."""


@dataclass(frozen=True)
class Program:
    language: Language
    label: str  # what messages call the file
    folder: Path
    main: str
    compile_error: str = ""


class Runner:
    """Runs one program at a time in a scratch folder, which `close` removes."""

    def __init__(self, preload: Sequence[str] = COMMON_MODULES, fork: bool | None = None) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="haeseol-"))
        self.preload = preload
        self.fork = hasattr(os, "fork") if fork is None else fork
        self._server: ForkServer | None = None
        self._programs: dict[str, Program] = {}

    def prepare(self, label: str, source: str, cache: Cache | None = None) -> Program:
        language = language_of(label)
        if language is None:
            known = ", ".join(language.suffixes[0] for language in LANGUAGES)
            raise Refusal(label, 1, f"채점할 수 없는 언어입니다. {known} 파일을 쓰세요.")
        if language is not PYTHON and (tool := language.missing_tool()):
            message = (
                f"{language.name}에 필요한 `{tool}` 명령이 없습니다. 설치하고 PATH에 넣으세요."
            )
            raise MissingTool(label, 1, message)
        key = digest(language.key, source)
        if key not in self._programs:
            named = re.search(language.main, source) if language.main else None
            program = Program(language, label, self.folder / key, named[1] if named else "Main")
            program.folder.mkdir(exist_ok=True)
            file = program.folder / (program.main + language.suffixes[0])
            file.write_text(source, "utf-8", newline="\n")
            error = _compile(program, source, cache) if language.compile else _syntax(file, source)
            self._programs[key] = replace(program, compile_error=error)
        return replace(self._programs[key], label=label)

    def run(self, program: Program, text: str, limits: Limits, max_output: int = MAX_OUTPUT) -> Run:
        language = program.language
        if error := program.compile_error:
            return Run("CE", "", _own_words(program, error), locate(error, language.error_line))
        names = {"dir": program.folder, "main": program.main, "mb": int(limits.megabytes)}
        argv = [word.format(**names) for word in language.run]
        ending = self._start(
            Request(self.folder, argv, language is PYTHON, limits, max_output), text
        )

        with open(self.folder / "stdout", "rb") as file:
            output = file.read(min(os.fstat(file.fileno()).st_size, max_output + 1))
        error = self._error_text()
        failure = ending.stopped_for
        if len(output) > max_output:
            failure, output = "OLE", output[:4096]
        elif ending.megabytes > limits.megabytes or (
            ending.status and re.search(language.out_of_memory, error)
        ):
            failure = "MLE"
        elif ending.seconds > limits.seconds:
            failure = "TLE"
        elif not failure and (ending.status or _thread_crashed(error)):
            failure, error = "RE", error or _describe(ending.status)
        return Run(
            failure,
            output.decode(errors="replace"),
            _own_words(program, error),
            locate(error, language.error_line) if failure else None,
            ending.seconds,
            ending.megabytes,
        )

    def _start(self, request: Request, text: str) -> Ending:
        work = self.folder / "work"
        if not work.exists() or os.listdir(work):
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir(exist_ok=True)
        # New files: ext4 writes a file out to disk at once if it was truncated and filled again.
        for name in "stdin", "stdout", "stderr":
            with suppress(OSError):
                os.unlink(f"{self.folder}/{name}")
        (self.folder / "stdin").write_bytes(text.encode(errors="replace"))
        if not self.fork:
            return run_plain(request)
        self._server = self._server or ForkServer(self.folder, self.preload)
        try:
            return self._server.run(request)
        except BaseException:
            self._stop_server()
            raise

    def _error_text(self) -> str:
        """The start and the end of stderr: Java puts the cause first, Python last."""
        with open(self.folder / "stderr", "rb") as file:
            data = file.read(4096)
            if file.seek(0, os.SEEK_END) > 8192:
                data += "\n…\n".encode()
            file.seek(max(file.tell() - 4096, 4096))
            return (data + file.read()).decode(errors="replace").rstrip()

    def _stop_server(self) -> None:
        if self._server:
            self._server.close()
            self._server = None

    def close(self) -> None:
        self._stop_server()
        shutil.rmtree(self.folder, ignore_errors=True)


_shared: dict[tuple[int, tuple[str, ...]], Runner] = {}


def shared_runner(preload: tuple[str, ...] = COMMON_MODULES) -> Runner:
    """One runner per process, closed when the process ends."""
    key = os.getpid(), preload
    if key not in _shared:
        _shared[key] = Runner(preload)
        # Unlike atexit, this also runs at the end of a pool's worker.
        multiprocessing.util.Finalize(None, _shared[key].close, exitpriority=0)
    return _shared[key]


def _syntax(file: Path, source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error)).rstrip()
    return ""


def toolchain(language: Language) -> str:
    """A key that changes when the compiler is installed, removed or replaced."""
    tool = language.compile and shutil.which(language.compile[0])
    return digest(language.compile, tool and (os.path.realpath(tool), os.stat(tool).st_mtime))


def _compile(program: Program, source: str, cache: Cache | None) -> str:
    key = digest("compiled", toolchain(program.language), source)
    if cache and (packed := cache.get_bytes(key)):
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            for member in archive.namelist():
                os.chmod(archive.extract(member, program.folder), 0o700)
        return ""
    try:
        done = subprocess.run(
            [word.format(main=program.main) for word in program.language.compile],
            cwd=program.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"컴파일이 {COMPILE_SECONDS}초 안에 끝나지 않았습니다."
    if done.returncode:
        return done.stderr.decode(errors="replace")[:4096].rstrip() or _describe(done.returncode)
    if cache:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for file in program.folder.rglob("*"):
                archive.write(file, file.relative_to(program.folder))
        cache.put_bytes(key, buffer.getvalue())
    return ""


def _thread_crashed(error: str) -> bool:
    """An error in a second thread leaves the exit status 0."""
    return bool(re.search(r"(?m)^Exception in thread ", error))


def _own_words(program: Program, error: str) -> str:
    """An error text that names the user's file rather than our copy of it."""
    copy = program.main + program.language.suffixes[0]
    return error.replace(f"{program.folder}{os.sep}", "").replace(copy, program.label)


def _describe(status: int) -> str:
    if status > 0:
        return f"프로그램의 종료 코드가 {status}입니다."
    return f"프로그램이 {-status}번 신호({signal.strsignal(-status)})를 받고 끝났습니다."
