"""The time and memory that a program gets."""

from haeseol.content.page import Page
from haeseol.content.spec import Limits
from haeseol.languages import Language

# Where neither the source nor the page states any.
UNSTATED = Limits(10, 1024)


def limits_of(page: Page, language: Language) -> Limits:
    meta = page.meta
    seconds, megabytes = meta.time_limit, meta.memory_limit
    if seconds and _has_bonus(page, meta.time_bonus):
        seconds = language.time_bonus.on(seconds)
    if megabytes and _has_bonus(page, meta.memory_bonus):
        megabytes = language.memory_bonus.on(megabytes)
    seconds = meta.time_limits.get(language.key, seconds)
    return Limits(seconds or UNSTATED.seconds, megabytes or UNSTATED.megabytes)


def _has_bonus(page: Page, switch: bool | None) -> bool:
    for said in switch, page.meta.language_bonus:
        if said is not None:
            return said
    return page.source.bonuses
