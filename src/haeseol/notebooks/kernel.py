"""ipykernel, made to write only in a scratch folder, note what it reads and limit its output.

Arguments: the scratch folder, the folder to import from, then those of ipykernel.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from ipykernel.iostream import OutStream
from ipykernel.kernelapp import IPKernelApp

from haeseol.base import reads
from haeseol.base.confinement import confine
from haeseol.notebooks import limits, plots

_ARGUMENTS = sys.argv[1:]  # as they were before any cell ran
MAX_OUTPUT = limits.OUTPUT_MEGABYTES * limits.MEGABYTE


class LimitedStream(OutStream):
    """A loop that prints would gather hundreds of megabytes before its first message is sent."""

    written = 0

    def write(self, string: str) -> int:
        length = super().write(string)
        self.written += len(string)
        if self.written > MAX_OUTPUT:
            _end_for_output()
        return length or 0


def _limited(pack: Callable[[object], bytes]) -> Callable[[object], bytes]:
    """Every message to the build goes through `pack`."""
    sent = 0

    def limited_pack(part: object) -> bytes:
        nonlocal sent
        packed = pack(part)
        sent += len(packed)
        if sent > MAX_OUTPUT:
            _end_for_output()
        return packed

    return limited_pack


def _end_for_output() -> NoReturn:
    # Never opened with "w": two threads may come here at once, and one ends the process.
    with open(
        os.open(limits.last_words(Path(_ARGUMENTS[0])), os.O_WRONLY | os.O_CREAT), "wb"
    ) as file:
        file.write(limits.TOO_MUCH_OUTPUT.encode())
    os._exit(1)


def main() -> None:
    scratch, snippets, *arguments = _ARGUMENTS
    plots.load_fonts()  # matplotlib keeps its list of them in the user's folder
    os.environ["XDG_CACHE_HOME"] = os.path.join(scratch, "cache")
    confine([scratch])
    app: Any = IPKernelApp.instance(outstream_class=f"{__name__}.{LimitedStream.__name__}")
    app.initialize(arguments)
    app.session.pack = _limited(app.session.pack)
    plots.suit_web_page()
    reads.observe_process(reads.Observer(journal=os.path.join(scratch, "reads")))
    sys.path[:0] = "", snippets  # only now, so that no file of the author's shadows one of ours
    app.start()


if __name__ == "__main__":
    main()
