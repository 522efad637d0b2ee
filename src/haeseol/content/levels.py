"""How hard a problem is, on its source's scale."""

import re
import unicodedata
from dataclasses import dataclass

_METALS = {
    "bronze": "브론즈",
    "silver": "실버",
    "gold": "골드",
    "platinum": "플래티넘",
    "diamond": "다이아몬드",
    "ruby": "루비",
}
_SPELLINGS = {"플레": "platinum", "플레티넘": "platinum"}
_ROMAN = ["I", "II", "III", "IV", "V"]


@dataclass(frozen=True, order=True)
class Level:
    rank: int  # 0 is Bronze V and 29 Ruby I; other scales are placed roughly, for sorting alone
    text: str  # in front matter
    label: str  # on the page
    group: str  # in the catalog's filter, and for the badge's colour
    group_label: str

    @property
    def names(self) -> tuple[str, ...]:
        """What people call it in a search."""
        if self.group in _METALS:
            step = len(_ROMAN) - self.rank % len(_ROMAN)
            return self.label, f"{self.group_label} {step}", f"{self.group} {step}", self.text
        if self in PROGRAMMERS:
            number = PROGRAMMERS.index(self)
            return self.label, f"level {number}", f"레벨 {number}"
        return (self.label,)

    def __str__(self) -> str:
        return self.text


def _scale(ranks: dict[str, int]) -> tuple[Level, ...]:
    return tuple(
        Level(rank, text, text, re.sub(r"\W", "", text).lower(), text)
        for text, rank in ranks.items()
    )


METALS = tuple(
    Level(5 * index + step, f"{metal.title()} {roman}", f"{korean} {roman}", metal, korean)
    for index, (metal, korean) in enumerate(_METALS.items())
    for step, roman in enumerate(reversed(_ROMAN))
)
PROGRAMMERS = _scale({f"Lv. {n}": rank for n, rank in enumerate([1, 4, 8, 11, 14, 17])})
SWEA = _scale({f"D{n}": rank for n, rank in enumerate([1, 3, 7, 10, 13, 15, 17, 19], 1)})
LEETCODE = _scale({"Easy": 5, "Medium": 10, "Hard": 14})


def rank_of(level: Level | None) -> int:
    """What has no level sorts last."""
    return level.rank if level else len(METALS)


def parse_level(text: str, scale: tuple[Level, ...] = METALS) -> Level:
    """A level on `scale`, or else a metal, which any source's page may use."""
    typed = "".join(unicodedata.normalize("NFKC", text).lower().split())
    if scale is not METALS:
        group = re.sub(r"^(?:level|레벨|lv\.?)?(\d)$", r"lv\1", typed)
        for level in scale:
            if level.group == group:
                return level
    if metal := _parse_metal(typed):
        return metal
    example = "`Gold V`, `골드 5`, `G5`" if scale is METALS else f"`{scale[2]}`"
    raise ValueError(f"{example}처럼 적으세요.")


def _parse_metal(typed: str) -> Level | None:
    """The start of a metal's name in either language, and a step in digits or Roman numerals."""
    if not (match := re.fullmatch(r"(\D+?)[-_]?([1-5]|iv|v|i{1,3})", typed)):
        return None
    word, step = _SPELLINGS.get(match[1], match[1]), match[2]
    roman = _ROMAN[int(step) - 1] if step.isdigit() else step.upper()
    for level in METALS:
        is_metal = level.group.startswith(word) or level.group_label.startswith(word)
        if is_metal and level.text.endswith(f" {roman}"):
            return level
    return None
