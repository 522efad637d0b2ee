"""A wrong program as a short diff against the solution that it is closest to."""

import difflib
from collections.abc import Iterable

from haeseol.languages import Language


def short_diff(language: Language, wrong: str, solutions: Iterable[str]) -> list[tuple[str, str]]:
    """Rows of (sign, code) that mend the mistake: `-` is wrong, `+` is right, `…` is a gap."""
    before = language.code_lines(wrong)
    matchers = [
        (difflib.SequenceMatcher(None, before, after, autojunk=False), after)
        for after in map(language.code_lines, solutions)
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
