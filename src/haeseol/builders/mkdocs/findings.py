"""Telling the author, in the builder's terminal, what verification found."""

import logging
import sys
from collections.abc import Iterable

from haeseol.builders.mkdocs.logs import log
from haeseol.site.state import State


def print_findings(state: State, uris: Iterable[str]) -> None:
    """Not as warnings, which would be wrapped and, under --strict, end the build."""
    if (remarks := state.remarks(uris)) and log.isEnabledFor(logging.INFO):
        print(*remarks, sep="\n", file=sys.stderr)
    if faults := state.faults():
        print(*faults, f"고칠 곳이 {len(faults)}군데 있습니다.", sep="\n", file=sys.stderr)
