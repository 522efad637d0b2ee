"""The judges that problems come from. Any other source works too, with `source_url`."""

import re
from dataclasses import dataclass

from haeseol.content import levels
from haeseol.content.levels import Level


@dataclass(frozen=True)
class Source:
    key: str  # the first part of an id
    name: str
    aliases: tuple[str, ...] = ()
    url: str = ""  # {} is the rest of the id
    url_pattern: str = ""  # reads that back from an address
    scale: tuple[Level, ...] = levels.METALS
    states_limits: bool = False
    bonuses: bool = False  # whether slower languages get more time and memory
    credit: str = ""
    credit_url: str = ""
    main_class: str = (
        ""  # what a program on streams must call its class, in a language that has one
    )
    functions: bool = False  # whether its problems ask for a function
    in_class: bool = False  # a function is a method of `Solution`, and needs no imports


SOURCES = (
    Source(
        "boj",
        "백준",
        ("BOJ", "baekjoon", "백준 온라인 저지"),
        "https://acmicpc.net/problem/{}",
        r"(?:acmicpc\.net/problem|boj\.kr|noj\.am)/([0-9]+)",
        states_limits=True,
        bonuses=True,
        main_class="Main",
    ),
    Source(
        "programmers",
        "프로그래머스",
        ("programmers", "프머스"),
        "https://school.programmers.co.kr/learn/courses/30/lessons/{}",
        r"programmers\.co\.kr/learn/courses/\d+/lessons/([0-9]+)",
        levels.PROGRAMMERS,
        functions=True,
        credit="출처: 프로그래머스 코딩 테스트 연습",
        credit_url="https://school.programmers.co.kr/learn/challenges",
    ),
    Source(
        "swea",
        "SWEA",
        ("SW Expert Academy", "스웨아"),
        # A problem's own address holds a key that its number does not give.
        "https://swexpertacademy.com/main/code/problem/problemList.do?problemTitle={}",
        r"swexpertacademy\.com/.*[?&]problemTitle=([0-9]+)",
        levels.SWEA,
        states_limits=True,
        main_class="Solution",
    ),
    Source(
        "leetcode",
        "LeetCode",
        ("리트코드", "릿코드"),
        "https://leetcode.com/problems/{}/",
        r"leetcode\.com/problems/([-a-z0-9]+)",
        levels.LEETCODE,
        functions=True,
        in_class=True,
    ),
    Source("own", "자체 문제"),
)


def source_of(problem: str) -> Source:
    key = problem.partition("/")[0]
    return next((source for source in SOURCES if source.key == key), None) or Source(key, key)


def id_from_url(url: str) -> str | None:
    for source in SOURCES:
        if source.url_pattern and (match := re.search(source.url_pattern, url)):
            return f"{source.key}/{match[1]}"
    return None
