"""Running a program under limits."""

import multiprocessing.util
import os
import shutil
import tempfile
import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from haeseol.base import reads
from haeseol.base.cache import Cache, digest
from haeseol.base.faults import Refusal
from haeseol.content.interfaces import STREAMS, Interface
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Run
from haeseol.languages import LANGUAGES
from haeseol.languages.program import Program
from haeseol.runners.native import outcomes
from haeseol.runners.native.compiling import Built, build
from haeseol.runners.native.processes import Ending, ForkServer, Request, run_plain
from haeseol.runners.native.toolchains import MissingTool, missing_tool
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
# Programs that stay ready to run. A large site has thousands, each needed only for its own page.
MAX_READY = 64


class Runner:
    """Runs one program at a time in a scratch folder, which `close` removes."""

    def __init__(self, preload: Sequence[str] = COMMON_MODULES, fork: bool | None = None) -> None:
        with reads.observing(None):
            self.folder = Path(tempfile.mkdtemp(prefix="haeseol-")).resolve()
        self.preload = preload
        self.fork = hasattr(os, "fork") if fork is None else fork
        self._server: ForkServer | None = None
        self._warm = {
            language: WarmProcess(language.toolchain.warm, self.folder, WARM_MEGABYTES)
            for language in LANGUAGES
            if language.toolchain.warm
        }
        self._built: OrderedDict[str, Built] = OrderedDict()  # the latest used comes last

    def prepare(
        self,
        program: Program,
        interface: Interface = STREAMS,
        cache: Cache | None = None,
        sanitized: bool = False,
        hasty: bool = False,
    ) -> Built:
        language = program.language
        key = digest(language.key, program.source, interface, sanitized, hasty)
        if key not in self._built:
            _require_tools(program, interface)
            with reads.observing(None):
                folder, warm = self.folder / key, self._warm.get(language)
                self._built[key] = build(program, interface, folder, cache, sanitized, warm, hasty)
                if len(self._built) > MAX_READY:
                    shutil.rmtree(self._built.popitem(last=False)[1].folder, ignore_errors=True)
        self._built.move_to_end(key)
        return replace(self._built[key], program=program)

    def run(
        self,
        built: Built,
        text: str,
        limits: Limits,
        max_output: int = MAX_OUTPUT,
        scratch: Path | None = None,
    ) -> Run:
        """The program can write only in our folder and in `scratch`."""
        if built.complaint:
            return outcomes.of_compiling(built)
        language = built.program.language
        observer = reads.current() if language.is_hosted else None
        reserved = SHADOW_MEGABYTES if built.sanitized else language.toolchain.reserved_megabytes
        request = Request(
            self.folder,
            _command(built, limits),
            is_python=language.is_hosted,
            limits=replace(limits, megabytes=limits.megabytes + language.toolchain.idle_megabytes),
            max_output=max_output,
            observed=observer is not None,
            reserved_megabytes=reserved,
            scratch=scratch,
        )
        with reads.observing(None):
            self._clear(text)
            ending = self._start(request)
            if observer:
                self._collect_reads(observer)
            return outcomes.of_running(built, self.folder, ending, request.limits, max_output)

    def run_warm(self, built: Built, text: str, limits: Limits, max_output: int) -> Run | None:
        """None unless the run would surely have gone the same in a process of its own."""
        if built.complaint:
            return None
        warm = self._warm[built.program.language]
        with reads.observing(None):
            self._clear(text)
            ending = warm.run(built.folder, built.layout.main, WARM_SECONDS)
            if not ending or ending.seconds > WARM_SHARE * limits.seconds:
                return None
            if ending.megabytes > WARM_SHARE * limits.megabytes:
                warm.close()  # it may not give that back
                return None
            return outcomes.of_running(built, self.folder, ending, limits, max_output)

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


def _require_tools(program: Program, interface: Interface) -> None:
    name = program.language.name
    if tool := missing_tool(program.language):
        message = f"{name}에 필요한 `{tool}` 명령이 없거나 동작하지 않습니다. 설치하세요."
        raise MissingTool(program.label, 1, message)
    if not interface.serves(program.language):
        served = ", ".join(
            each.name for each in LANGUAGES if each.suffixes and interface.serves(each)
        )
        raise Refusal(
            program.label,
            1,
            f"이 문제는 {name}로 채점할 수 없습니다. {served} 가운데 하나로 쓰세요.",
        )


def _command(built: Built, limits: Limits) -> list[str]:
    names = {"dir": built.folder, "main": built.layout.main, "mb": int(limits.megabytes)}
    words = [word.format(**names) for word in built.program.language.toolchain.run]
    return words + [str(built.folder / name) for name in built.layout.arguments]
