"""Running a program under limits."""

import multiprocessing.util
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from haeseol.base import reads
from haeseol.base.cache import Cache, digest
from haeseol.base.faults import Refusal
from haeseol.content.interfaces import Interface, Streams
from haeseol.content.languages import JAVA, PYTHON, SUFFIXES, Language, language_of
from haeseol.content.spec import Limits
from haeseol.judge.verdict import MAX_OUTPUT, Run
from haeseol.runners.native.compiling import DRIVER_PY, Layout, build, lay_out
from haeseol.runners.native.processes import Ending, ForkServer, Request, describe_status, run_plain
from haeseol.runners.native.toolchains import TOOLCHAINS, MissingTool, missing_tool
from haeseol.runners.native.warm import WarmProcess

# Imported once in the fork server rather than once per run.
COMMON_MODULES = (
    *("bisect", "collections", "collections.abc", "functools", "heapq", "itertools", "json"),
    *("math", "__future__"),
)
# The kernel's limit on a warm process.
WARM_MEGABYTES = 2048
# A warm run counts only if it took at most this share of the time and the memory allowed.
WARM_SHARE = 0.5
WARM_SECONDS = 2
SHADOW_MEGABYTES = 1 << 25  # what AddressSanitizer reserves
_STREAMS = Streams()


@dataclass(frozen=True)
class Program:
    language: Language
    label: str  # what messages call the file
    folder: Path
    layout: Layout
    interface: Interface
    compile_error: str = ""
    sanitized: bool = False


class Runner:
    """Runs one program at a time in a scratch folder, which `close` removes."""

    def __init__(self, preload: Sequence[str] = COMMON_MODULES, fork: bool | None = None) -> None:
        with reads.observing(None):
            self.folder = Path(tempfile.mkdtemp(prefix="haeseol-")).resolve()
        self.preload = preload
        self.fork = hasattr(os, "fork") if fork is None else fork
        self._server: ForkServer | None = None
        self._warm = {
            language: WarmProcess(toolchain.warm, self.folder, WARM_MEGABYTES)
            for language, toolchain in TOOLCHAINS.items()
            if toolchain.warm
        }
        self._programs: dict[str, Program] = {}

    def prepare(
        self,
        label: str,
        source: str,
        cache: Cache | None = None,
        interface: Interface = _STREAMS,
        language: Language | None = None,
        flags: Sequence[str] = (),
    ) -> Program:
        if not (language := language or language_of(label)):
            raise Refusal(label, 1, f"채점할 수 없는 언어입니다. {SUFFIXES} 파일을 쓰세요.")
        key = digest(language.key, source, interface, flags)
        if key not in self._programs:
            if tool := missing_tool(language):
                message = f"{language.name}에 필요한 `{tool}` 명령이 없거나 동작하지 않습니다. 설치하세요."
                raise MissingTool(label, 1, message)
            if not isinstance(interface, Streams) and not interface.driver(language, source):
                message = f"함수 문제는 {language.name}로 채점할 수 없습니다. C++로 저장하세요."
                raise Refusal(label, 1, message)
            with reads.observing(None):
                layout, folder = lay_out(language, source, interface), self.folder / key
                error = build(language, layout, folder, cache, flags, self._warm[JAVA].compile)
            self._programs[key] = Program(
                language, label, folder, layout, interface, error, bool(flags)
            )
        return replace(self._programs[key], label=label)

    def run(
        self,
        program: Program,
        text: str,
        limits: Limits,
        max_output: int = MAX_OUTPUT,
        scratch: Path | None = None,
    ) -> Run:
        """The program can write only in our folder and in `scratch`."""
        if error := program.compile_error:
            return Run("CE", "", self._own_words(program, error), _line(program, error))
        names = {"dir": program.folder, "main": program.layout.main, "mb": int(limits.megabytes)}
        argv = [word.format(**names) for word in TOOLCHAINS[program.language].run]
        argv += [f"{program.folder}/{DRIVER_PY}"] if DRIVER_PY in program.layout.files else []
        idle = TOOLCHAINS[program.language].idle_megabytes
        reserved = TOOLCHAINS[program.language].reserved_megabytes
        reserved += SHADOW_MEGABYTES if program.sanitized else 0
        gross = replace(limits, megabytes=limits.megabytes + idle)
        observer, is_python = reads.current(), program.language == PYTHON
        observed = is_python and observer is not None
        with reads.observing(None):
            self._clear(text)
            ending = self._start(
                Request(
                    self.folder, argv, is_python, gross, max_output, observed, reserved, scratch
                )
            )
            if observer and is_python:
                self._collect_reads(observer)
            return self._result(program, ending, gross, max_output)

    def run_warm(self, program: Program, text: str, limits: Limits, max_output: int) -> Run | None:
        """None unless the run would surely have gone the same in a process of its own."""
        if program.compile_error:
            return None
        warm = self._warm[program.language]
        with reads.observing(None):
            self._clear(text)
            ending = warm.run(program.folder, program.layout.main, WARM_SECONDS)
            if not ending or ending.seconds > WARM_SHARE * limits.seconds:
                return None
            if ending.megabytes > WARM_SHARE * limits.megabytes:
                warm.close()  # it may not give that back
                return None
            return self._result(program, ending, limits, max_output)

    def _result(self, program: Program, ending: Ending, limits: Limits, max_output: int) -> Run:
        with open(self.folder / "stdout", "rb") as file:
            written = file.read(min(os.fstat(file.fileno()).st_size, max_output + 1))
        error = self._error_text()
        failure = ending.stopped_for
        if len(written) > max_output:
            failure, written = "OLE", written[:4096]
        elif ending.megabytes > limits.megabytes or (
            ending.status and re.search(TOOLCHAINS[program.language].out_of_memory, error)
        ):
            failure = "MLE"
        elif ending.seconds > limits.seconds:
            failure = "TLE"
        # An error in a second thread leaves the exit status 0.
        elif not failure and (ending.status or re.search(r"(?m)^Exception in thread ", error)):
            failure = "RE"
            if ending.status not in (0, 1) or not error:
                error = f"{error}\n{describe_status(ending.status)}".lstrip()
        text = written.decode(errors="replace").replace("\r\n", "\n")
        output, printed = program.interface.split(text)
        line = _line(program, error) if failure else None
        usage = ending.seconds, ending.megabytes
        return Run(failure, output, self._own_words(program, error), line, *usage, printed)

    def _clear(self, text: str) -> None:
        work = self.folder / "work"
        if not work.exists() or os.listdir(work):
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir(exist_ok=True)
        # New files: ext4 writes a file out to disk at once if it was truncated and filled again.
        for name in "stdin", "stdout", "stderr", "reads":
            with suppress(OSError):
                os.unlink(f"{self.folder}/{name}")
        (self.folder / "stdin").write_bytes(text.encode(errors="replace"))

    def _start(self, request: Request) -> Ending:
        if not self.fork:
            return run_plain(request)
        self._server = self._server or ForkServer(self.folder, self.preload)
        try:
            return self._server.run(request)
        except BaseException:
            self._stop_server()
            raise

    def _collect_reads(self, observer: reads.Observer) -> None:
        for read in reads.read_journal(f"{self.folder}/reads"):
            if not read[1].startswith(str(self.folder)):
                observer.add(read)

    def _error_text(self) -> str:
        """The start and the end of stderr, where the cause is."""
        with open(self.folder / "stderr", "rb") as file:
            data = file.read(4096)
            if file.seek(0, os.SEEK_END) > 131072:
                data += "\n…\n".encode()
            file.seek(max(file.tell() - 126976, 4096))
            return (data + file.read()).decode(errors="replace").replace("\r\n", "\n").rstrip()

    def _own_words(self, program: Program, error: str) -> str:
        """An error that names the user's file rather than our copy, and no driver or folder."""
        if not error:
            return ""
        for folder in program.folder, self.folder / "work", self.folder:
            error = error.replace(f"{folder}{os.sep}", "")
        appended = r"(?m)^ +at .*Main\.cjs:(\d+).*\n?"  # a driver follows the program in its file
        error = re.sub(appended, lambda at: at[0] * (int(at[1]) <= program.layout.lines), error)
        error = error.replace('Exception in thread "main" `', "`")
        ours = r"(?m)^\s+at (.*(HaeseolDriver|WarmJvm|reflect\.|Thread\.run|node:)).*\n?|\n+Node\.js v.*"
        return _without_noise(re.sub(ours, "", error).replace(program.layout.own, program.label))

    def _stop_server(self) -> None:
        if self._server:
            self._server.close()
            self._server = None

    def stop_warm_processes(self) -> None:
        for process in self._warm.values():
            process.close()

    def close(self) -> None:
        self._stop_server()
        self.stop_warm_processes()
        shutil.rmtree(self.folder, ignore_errors=True)


def shared_runner(preload: tuple[str, ...] = COMMON_MODULES) -> Runner:
    """One runner for each process and thread, closed when the process ends."""
    return _runner_of(os.getpid(), threading.get_ident(), preload)


@cache
def _runner_of(process: int, thread: int, preload: tuple[str, ...]) -> Runner:
    runner = Runner(preload)
    # Unlike atexit, this also runs at the end of a pool's worker.
    multiprocessing.util.Finalize(None, runner.close, exitpriority=0)
    return runner


def _line(program: Program, error: str) -> int | None:
    named = map(int, re.findall(TOOLCHAINS[program.language].error_line, error))
    return next((line for line in named if line <= program.layout.lines), None)


def _without_noise(error: str) -> str:
    """A few lines of what the program wrote to stderr itself, then the start of the cause."""
    lines = error.strip("\n").split("\n")
    if len(lines) <= 24:
        return "\n".join(lines)
    causes = r"Traceback \(most|Exception in thread |.*: (fatal |runtime )?error|.*Assertion|==\d+==|.*\.[cm]?js:\d+$"
    start = next((n for n, line in enumerate(lines) if re.match(causes, line)), len(lines) - 3)
    lead = lines[:start] if start <= 4 else [*lines[:3], "…"]
    rest = lines[start:]
    return "\n".join(lead + (rest if len(rest) <= 20 else [*rest[:17], "…", *rest[-2:]]))
