"""A small process that forks one child per run. It imports next to nothing of haeseol.

A fork skips Python's start-up, and a small parent keeps `ru_maxrss` the child's own.
Arguments: the scratch folder, then modules to import ahead. Messages are marshalled.
Where there is no fork, `--once` runs one Python program.
"""

import gc
import marshal
import os
import select
import signal
import sys
import warnings
from contextlib import suppress
from functools import cache
from types import CodeType

from haeseol.base import landlock
from haeseol.base.confinement import confine
from haeseol.interpreter import script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ctypes import CDLL

THREAD_STACK_BYTES = 64 << 20
_PR_SET_PDEATHSIG = 1  # the signal that a process gets when its parent dies
_PR_SET_CHILD_SUBREAPER = 36  # orphans below a process become its children


def run_python(folder: str, codes: list[CodeType], observed: bool, deep: bool) -> int:
    """If it is `observed`, what the program read is left in the file `reads`."""

    def work() -> int:
        return script.run_to_status(codes[0], codes[1] if codes[1:] else None)

    if observed:
        from haeseol.base import reads

        reads.observe_process(reads.Observer(journal=f"{folder}/reads"))
    return script.on_deep_stack(work) if deep else work()


def hold_to(bounds: dict[str, int]) -> None:
    """The kernel's limits, which hold even if nobody is left to watch the program."""
    import resource

    signal.alarm(bounds["patience"])
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: bounds["patience"],
        resource.RLIMIT_FSIZE: bounds["file_bytes"],
        resource.RLIMIT_DATA: bounds["data_bytes"],
        resource.RLIMIT_STACK: bounds["stack_bytes"],
    }
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # a lower one holds already, or the system has none
            resource.setrlimit(kind, (most, most))


def become(
    folder: str,
    argv: list[str],
    codes: list[CodeType],
    observed: bool,
    writable: list[str],
    bounds: dict[str, int],
) -> int:
    os.setsid()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if sys.platform == "linux":
        _libc().prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    os.chdir(f"{folder}/work")
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if number else os.O_RDONLY
        os.dup2(os.open(f"{folder}/{name}", flags, 0o600), number)
    os.closerange(3, 16)
    hold_to(bounds)
    os.environ["TMPDIR"] = f"{folder}/work"
    if codes:
        confine(writable)
        return run_python(folder, codes, observed, deep=sys.platform != "linux")
    landlock.restrict_writes(writable)
    os.execvp(argv[0], argv)


def await_program(pid: int, requests: int, wake_ups: int) -> tuple[int, float, int]:
    """Its status, CPU seconds and peak bytes. If our parent dies first, it is killed."""
    while not (ended := os.wait4(pid, os.WNOHANG))[0]:
        # The parent sends nothing during a run, so its pipe is readable only once it is closed.
        if requests in select.select([requests, wake_ups], [], [])[0]:
            os.kill(pid, signal.SIGKILL)
            ended = os.wait4(pid, 0)
            break
        os.read(wake_ups, 4096)
    _, status, usage = ended
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak


def end_descendants(pid: int) -> None:
    """Those in the program's process group and, on Linux, those that left it and so became ours."""
    with suppress(OSError):
        os.killpg(pid, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                _kill_children()


def _kill_children() -> None:
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError), open(f"/proc/{name}/stat", "rb") as file:
            parent = file.read().rpartition(b")")[2].split()[1]
            if int(parent) == os.getpid():
                os.kill(int(name), signal.SIGKILL)


def serve(folder: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    wake_ups, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    loaded: dict[str, CodeType] = {}
    while True:
        argv, scripts, observed, writable, bounds = marshal.load(requests)
        if len(loaded) > 16:
            loaded.clear()
        with warnings.catch_warnings(action="ignore"):  # our standard error is the user's terminal
            loaded.update({path: script.load(path) for path in scripts if path not in loaded})
        if observed:
            import haeseol.base.reads  # noqa: F401  (once here, and not in every child)
        gc.freeze()
        if (pid := os.fork()) == 0:
            status = 127
            try:
                codes = [loaded[path] for path in scripts]
                status = become(folder, argv, codes, observed, writable, bounds)
            finally:
                os._exit(status)
        os.write(replies, marshal.dumps(pid))
        status, seconds, peak = await_program(pid, requests.fileno(), wake_ups)
        end_descendants(pid)
        if not scripts and peak <= resident_bytes():
            peak = 0  # that is our own memory, which it had until its exec
        os.write(replies, marshal.dumps((status, seconds, peak)))


def resident_bytes() -> int:
    with suppress(OSError), open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0


@cache
def _libc() -> "CDLL":
    import ctypes

    return ctypes.CDLL(None)


def shrink_thread_stacks() -> None:
    """A thread's stack is by default as large as the main one, and all of it counts as data."""
    import ctypes

    attributes = ctypes.create_string_buffer(128)
    _libc().pthread_attr_init(attributes)
    _libc().pthread_attr_setstacksize(attributes, ctypes.c_size_t(THREAD_STACK_BYTES))
    _libc().pthread_setattr_default_np(attributes)


def deepen_stack() -> None:
    """Judges let a program recurse as deep as its memory allows. The limit counts from an exec."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = 1 << 30 if hard < 0 else min(hard, 1 << 30)
    if soft != wanted:
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
        os.execv(sys.executable, sys.orig_argv)


def main() -> None:
    if sys.argv[1] == "--once":
        folder, observed, writable, *scripts = sys.argv[2:]
        confine(writable.split(os.pathsep))
        _self = sys.modules["__main__"]  # kept alive while the program takes its name
        os._exit(run_python(folder, [*map(script.load, scripts)], bool(observed), deep=True))
    folder, *modules = sys.argv[1:]
    __import__("resource")
    if sys.platform == "linux":
        deepen_stack()
        landlock.version()  # once here, and not in every child
        shrink_thread_stacks()
        _libc().prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    for module in modules:
        __import__(module)
    with suppress(EOFError, BrokenPipeError):
        serve(folder)
    import shutil

    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
