"""One JVM, or one Node.js, for all the small cases, since starting one takes far longer than they do.

Whatever goes wrong in it is no verdict: the caller gets None, and uses a fresh process.
"""

import queue
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from haeseol.content.languages import Language
from haeseol.runners.native.processes import program_environment
from haeseol.runners.native.toolchains import TOOLCHAINS

START_SECONDS = 60


class WarmProcess:
    def __init__(self, language: Language, folder: Path) -> None:
        self.command, self.folder = TOOLCHAINS[language].warm, folder
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.Queue[bytes] = queue.Queue()

    def compile(self, arguments: Sequence[str]) -> bool:
        """Whether Java sources compiled. The compiler's own process is asked for the errors."""
        return self._ask(["compile", str(self.folder / "stderr"), *arguments], START_SECONDS) == 0

    def run(self, classes: Path, main: str, seconds: float) -> int | None:
        """The exit status. The streams are the files in `folder`."""
        if (
            not self._process
            and self._ask(["run", str(self.folder), str(classes), "-"], START_SECONDS) is None
        ):
            return None  # that run of no class only waited for the start
        return self._ask(["run", str(self.folder), str(classes), main], seconds)

    def _ask(self, words: Sequence[str], seconds: float) -> int | None:
        process = self._process = self._process or self._start()
        assert process.stdin
        with suppress(OSError, ValueError, queue.Empty):
            process.stdin.write("\t".join(words).encode() + b"\n")
            return int(self._replies.get(timeout=seconds))
        self.close()
        return None

    def _start(self) -> subprocess.Popen[bytes]:
        (self.folder / "warm").mkdir(exist_ok=True)
        process = subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            cwd=self.folder / "warm",
            env=program_environment(),
            start_new_session=True,
        )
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
