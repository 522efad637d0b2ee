"""Telling the author, in the builder's terminal, what verification found."""

import logging
import sys
from collections.abc import Iterable

from haeseol.builders.mkdocs.logs import log
from haeseol.site.state import State


def print_findings(state: State, uris: Iterable[str]) -> None:
    """Not as warnings, which would be wrapped and, under --strict, end the build."""
    reports = [state.report(uri) for uri in uris]
    remarks = [f"건너뜀: {reason}" for report in reports for reason in report.skipped]
    remarks += [f"알림: {notice}" for report in reports for notice in report.notices]
    if remarks and log.isEnabledFor(logging.INFO):
        print(*remarks, sep="\n", file=sys.stderr)
    if faults := state.faults():
        print(*faults, f"고칠 곳이 {len(faults)}군데 있습니다.", sep="\n", file=sys.stderr)
