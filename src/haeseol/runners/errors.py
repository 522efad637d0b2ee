"""Reading what a program wrote to standard error, wherever it ran."""

import re

from haeseol.languages.language import Language, Layout

_MAX_ERROR_LINES = 24


def has_failed_thread(error: str) -> bool:
    """An error in a second thread leaves the exit status 0."""
    return bool(re.search(r"(?m)^Exception in thread ", error))


def first_line(error: str, language: Language, layout: Layout) -> int | None:
    """Of those that it names in the program's own text."""
    named = map(int, re.findall(language.error_line, error))
    return next((line for line in named if line <= layout.lines), None)


def without_noise(lines: list[str], error_start: str) -> list[str]:
    """A few lines of what the program wrote to stderr itself, then the start of the cause."""
    if len(lines) <= _MAX_ERROR_LINES:
        return lines
    starts = (number for number, line in enumerate(lines) if re.match(error_start, line))
    start = next(starts, len(lines) - 3)
    noise, cause = lines[:start], lines[start:]
    if len(noise) > 4:
        noise = [*noise[:3], "…"]
    if len(cause) > 20:
        cause = [*cause[:17], "…", *cause[-2:]]
    return noise + cause
