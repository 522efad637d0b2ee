"""Noticing that a file changed while its page was being checked."""

import time
from collections import defaultdict
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code
from haeseol.checks.evidence import fingerprint
from haeseol.checks.report import Report


def edited_files(root: Path, report: Report, started: float) -> list[str]:
    """Those under snippets/ of which the checks since `started` may have seen two versions."""
    versions: defaultdict[str, set[str]] = defaultdict(set)
    for record in report.ran:
        versions[record.file].add(record.fingerprint)
    for file, text in report.exhibits.sources.items():
        versions[file] |= {fingerprint(text), _version_now(root / "snippets" / file)}
    return sorted(
        file
        for file, seen in versions.items()
        if len(seen) > 1 or _was_touched(root / "snippets" / file, started)
    )


def _version_now(path: Path) -> str:
    try:
        return fingerprint(read_code(path))
    except Refusal:
        return "unreadable"


def _was_touched(path: Path, started: float) -> bool:
    """This also tells of a file that was changed and changed back."""
    return path.exists() and started <= path.stat().st_ctime <= time.time()
