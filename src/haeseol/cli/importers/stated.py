"""What a post says about its problem. What it does not plainly say is left for its author."""

import re

from haeseol.content.sources import SOURCES

_SHORT_NAMES = {"boj": ("bj", "backjoon", "beakjoon", "acmicpc"), "programmers": ("pgs", "prgms")}
_NAMES = {
    name.lower(): source.key
    for source in SOURCES
    if source.url
    for name in (source.key, source.name, *source.aliases, *_SHORT_NAMES.get(source.key, ()))
}
JUDGE_NAMES = rf"(?<![a-z])(?:{'|'.join(sorted(_NAMES, key=len, reverse=True))})(?![a-z])"
# How long each judge's numbers are. `1000문제`, `2024년` and `2024-03-01` count something else.
_COUNTS = r"(?!\d|문제|솔|등|위|년|일|[-.]\d\d[-.]\d)"
NUMBERS = {
    judge: re.compile(rf"(?<!\d)0?([1-9]\d{{{fewest - 1},{most - 1}}}){_COUNTS}")
    for judge, (fewest, most) in {"boj": (4, 5), "swea": (4, 5), "programmers": (5, 6)}.items()
}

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
    JUDGE_NAMES,
    r"문제\s*풀이\s*(?=[-:|]|$)",
    r"[-|/:]\s*(?:파이썬|자바|python|java|c\+\+)\s*(?:풀이)?\s*$",
]
_HEADING = r"^[>#* ]*{}[*: \\]*$"
_STATEMENT_PARTS = [
    r"첫(?:째| ?번째)? ?줄에.{0,200}주어진다",
    r"(?:째 줄에|한 줄에 하나씩).{0,200}출력한다",
    r"프로그램을 작성하(?:시오|라)",
    r"solution ?함수를 (?:완성|작성)",
    r"매개 ?변수로 주어",
    r"각 테스트 케이스(?:의|마다|에 대해)",
    r"맞[힌은] 사람.{0,20}정답 비율",
    _HEADING.format("예제 ?입력 ?1(?: ?복사)?"),
    _HEADING.format("입출력 ?예(?: ?설명)?"),
    _HEADING.format("Example 1"),
    _HEADING.format("Constraints"),
]
_PARTS_OF_A_STATEMENT = 2  # one alone is often the author's own wording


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


def judges_in(text: str) -> list[str]:
    return [_NAMES[name] for name in re.findall(JUDGE_NAMES, text.lower())]


def linked_problems(text: str) -> list[str]:
    found = (
        f"{source.key}/{key}"
        for source in SOURCES
        if source.url_pattern
        for key in re.findall(source.url_pattern, text)
    )
    return list(dict.fromkeys(found))


def stated_problem(title: str, body: str, has_program: bool) -> str:
    """The one problem that a post solves. A list of problems, or a passing link, is none."""
    linked, judges = linked_problems(body), judges_in(title)
    numbers = re.findall(r"\d+", title)
    named = [problem for problem in linked if problem.partition("/")[2] in numbers]
    if not named and has_program and judges and judges[0] in NUMBERS:
        named = [f"{judges[0]}/{number}" for number in NUMBERS[judges[0]].findall(title)]
    if not named and has_program:
        named = linked
    return named[0] if len(named) == 1 else ""


def quoted_statement(body: str) -> str:
    """The first line of what looks like a judge's own text: two of its stock parts, or more."""
    found = [match for part in _STATEMENT_PARTS if (match := re.search(part, body, re.M))]
    if len(found) < _PARTS_OF_A_STATEMENT:
        return ""
    return min(found, key=re.Match.start)[0]
