"""What a post says about its problem. What it does not plainly say is left for its author."""

import re

_GAP = r"[\s|:：*`\\-]*"  # what Markdown may put between a label and its value
_SECONDS = r"(\d+(?:\.\d+)?)\s*초(?!\s*\()"  # `1 초 (추가 시간 없음)` is not just one second
_MEGABYTES = r"(\d+)\s*MB(?!\s*\()"
# As 백준 sets them out: both headings in one row of a table, and both values in the next.
_TABLE = re.compile(
    rf"시간\s*제한{_GAP}메모리\s*제한.*\n{_GAP}{_SECONDS}{_GAP}{_MEGABYTES}", re.IGNORECASE
)
_AROUND_A_TITLE = [
    r"\[[^\]]*\]",  # [백준/Python]
    r"\((?:파이썬|자바|[-\w+# ]*[A-Za-z][+#]*)\)",  # (C++)
    r"백준|BOJ|프로그래머스",
    r"[-|/:]\s*(?:파이썬|자바|python|java|c\+\+)\s*(?:풀이)?\s*$",
]


def stated_limits(body: str) -> tuple[str, str]:
    """Seconds and megabytes. Each is empty unless the post gives it, and gives only one."""
    rows = _TABLE.findall(body)
    seconds = re.findall(rf"시간\s*제한[은이]?{_GAP}{_SECONDS}", body)
    megabytes = re.findall(rf"(?i)메모리\s*제한[은이]?{_GAP}{_MEGABYTES}", body)
    return _sole(seconds + [row[0] for row in rows]), _sole(megabytes + [row[1] for row in rows])


def _sole(values: list[str]) -> str:
    return values[0] if len(set(values)) == 1 else ""


def bare_title(title: str, number: str) -> str:
    """미로 탐색, from `[백준/Python] 2178번: 미로 탐색 (파이썬)`."""
    around = "|".join([*_AROUND_A_TITLE, rf"\b{re.escape(number)}(?:번|\b)"])
    return re.sub(around, " ", title, flags=re.IGNORECASE).strip(" -:.|,") or title
