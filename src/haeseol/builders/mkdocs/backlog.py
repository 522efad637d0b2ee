"""Under `serve`, the page that is asked for is verified first, and the others behind it."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from haeseol.builders.mkdocs.logs import log
from haeseol.checks.verifier import Verifier
from haeseol.content.page import load_page
from haeseol.site.state import State

# What a request gets if its page is still not built after this long, as with a broken mkdocs.yml.
PATIENCE = 120


class Backlog:
    def __init__(self) -> None:
        self.open = True  # whether a build may still leave pages waiting
        self._asked: set[str] = set()
        self._process: subprocess.Popen[bytes] | None = None

    def may_wait(self, uri: str) -> bool:
        return self.open and uri not in self._asked

    def start(self, state: State, touch: Callable[[str], None]) -> None:
        """Another process fills the cache, and then the site is built from it."""
        waiting = sorted(state.verifier.waiting)
        log.info(f"{len(waiting)}개 페이지는 뒤에서 검증합니다. 여는 페이지부터 먼저 합니다.")
        command = [sys.executable, "-P", "-m", __name__, str(state.root)]
        process = self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        uris = json.dumps(waiting).encode()

        def finish() -> None:
            process.communicate(uris)
            if self.open:
                self.open = False
                touch(str(state.root))

        threading.Thread(target=finish, daemon=True).start()

    def bring_forward(
        self, uri: str, state: Callable[[], State], touch: Callable[[str], None]
    ) -> None:
        self._asked.add(uri)
        touch(str(state().pages[uri].path))
        deadline = time.monotonic() + PATIENCE
        while uri in state().verifier.waiting and time.monotonic() < deadline:
            time.sleep(0.01)

    def stop(self) -> None:
        self.open = False
        if self._process:
            self._process.terminate()
            self._process.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its workers are ended too
    if sys.platform != "win32":
        os.nice(15)
    root = Path(sys.argv[1])
    Verifier(root).verify(load_page(root, uri) for uri in json.load(sys.stdin))
