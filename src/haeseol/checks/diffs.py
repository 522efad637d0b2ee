"""A wrong program as a short diff against the solution that it is closest to."""

import difflib
import re
from collections.abc import Iterable

_HEADING = re.compile(r'\A\s*""".*?"""', re.S)
_COMMENT = re.compile(r"\s*(#(?!\s*(include|define)\b)|//|from __future__).*")
_TRAILING = re.compile(r"""  # [^"']*$""")


def _code_lines(source: str) -> list[str]:
    """Comments are left out: two programs that differ in one do not differ."""
    lines = [_TRAILING.sub("", line) for line in _HEADING.sub("", source).split("\n")]
    return [line for line in lines if line.strip() and not _COMMENT.fullmatch(line)]


def short_diff(wrong: str, solutions: Iterable[str]) -> list[tuple[str, str]]:
    """Rows of (sign, code) that mend the mistake: `-` is wrong, `+` is right, `…` is a gap."""
    before = _code_lines(wrong)
    matchers = [
        (difflib.SequenceMatcher(None, before, after, autojunk=False), after)
        for after in map(_code_lines, solutions)
    ]
    if not matchers:
        return [(" ", line) for line in before]
    matcher, after = max(matchers, key=lambda pair: pair[0].ratio())
    rows = []
    for group in matcher.get_grouped_opcodes(2):
        rows.append(("…", ""))
        for change, a0, a1, b0, b1 in group:
            rows += [(" " if change == "equal" else "-", line) for line in before[a0:a1]]
            rows += [("+", line) for line in after[b0:b1] if change != "equal"]
    # Against a different algorithm the solution's lines are noise: show the mistake alone.
    if sum(sign == "+" for sign, _ in rows) > 10 and matcher.ratio() < 0.6:
        return [(" ", line) for line in before]
    margin = min((len(code) - len(code.lstrip()) for _, code in rows if code), default=0)
    return [(sign, code[margin:]) for sign, code in rows[1:]]
