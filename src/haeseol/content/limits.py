"""The time and memory that a program gets."""

from haeseol.content.languages import Language
from haeseol.content.page import Page
from haeseol.content.spec import Limits

# Where neither the source nor the page states any.
UNSTATED = Limits(10, 1024)

# 백준's: times the stated limit, plus so many seconds or megabytes.
_TIME = {"python": (3, 2), "pypy": (3, 2), "java": (2, 1), "javascript": (3, 2)}
_MEMORY = {"python": (2, 32), "pypy": (2, 128), "java": (2, 16), "javascript": (2, 0)}


def limits_of(page: Page, language: Language) -> Limits:
    meta = page.meta
    seconds, megabytes = meta.time_limit, meta.memory_limit
    if seconds and _has_bonus(page, meta.time_bonus):
        times, plus = _TIME.get(language.key, (1, 0))
        seconds = seconds * times + plus
    if megabytes and _has_bonus(page, meta.memory_bonus):
        times, plus = _MEMORY.get(language.key, (1, 0))
        megabytes = megabytes * times + plus
    seconds = meta.time_limits.get(language.key, seconds)
    return Limits(seconds or UNSTATED.seconds, megabytes or UNSTATED.megabytes)


def _has_bonus(page: Page, switch: bool | None) -> bool:
    meta = page.meta
    for said in switch, meta.language_bonus:
        if said is not None:
            return said
    return page.source.bonuses
