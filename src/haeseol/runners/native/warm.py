"""One JVM, or one Node.js, for many small cases, since starting one takes far longer than they do.

A request is a line of words between tabs: `start`, `compile ARGUMENTS…` or
`run FOLDER PROGRAM MAIN SECONDS`. The reply is `STATUS SECONDS MEGABYTES`, or `undecided` if the
program did something that might have gone otherwise in a process of its own.
"""

import queue
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from haeseol.base import landlock
from haeseol.runners.native.processes import Ending, cap_memory, program_environment

START_SECONDS = 60
# The process ends itself when a run is late. We wait this much longer, in case it cannot.
GRACE_SECONDS = 2


class WarmProcess:
    def __init__(self, command: Sequence[str], folder: Path, most_megabytes: float) -> None:
        self.command, self.folder, self.most_megabytes = command, folder, most_megabytes
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.Queue[bytes] = queue.Queue()

    def compile(self, arguments: Sequence[str]) -> bool:
        """Whether the sources compiled. The compiler's own process is asked for the errors."""
        ending = self._ask(["compile", str(self.folder / "stderr"), *arguments], START_SECONDS)
        return ending is not None and ending.status == 0

    def run(self, program: Path, main: str, seconds: float) -> Ending | None:
        """The streams are the files in `folder`. None says nothing of the program."""
        if not self._process and not self._ask(["start"], START_SECONDS):
            return None
        request = ["run", str(self.folder), str(program), main, str(seconds)]
        return self._ask(request, seconds + GRACE_SECONDS)

    def _ask(self, words: Sequence[str], seconds: float) -> Ending | None:
        process = self._process = self._process or self._start()
        assert process.stdin
        with suppress(OSError, ValueError, queue.Empty):
            process.stdin.write("\t".join(words).encode() + b"\n")
            reply = self._replies.get(timeout=seconds).split()
            if reply == [b"undecided"]:
                return None
            status, taken, megabytes = reply
            return Ending(int(status), float(taken), float(megabytes))
        self.close()
        return None

    def _start(self) -> subprocess.Popen[bytes]:
        (self.folder / "warm").mkdir(exist_ok=True)

        def start() -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                bufsize=0,
                cwd=self.folder / "warm",
                env=program_environment(),
                start_new_session=True,
            )

        process = landlock.started_within([str(self.folder)], start)
        cap_memory(process.pid, self.most_megabytes)
        replies = self._replies = queue.Queue()

        def listen() -> None:  # a thread, since Windows cannot wait on a pipe with a time limit
            with suppress(OSError, ValueError):
                for line in process.stdout or ():
                    replies.put(line)
            replies.put(b"")

        threading.Thread(target=listen, daemon=True).start()
        return process

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
            self._process = None
