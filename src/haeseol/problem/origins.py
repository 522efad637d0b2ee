"""The judges that problems come from. Any other source works too, with `source_url`."""

import re

# The first part of an id: its name on the site, its address, and how to read an address back.
_ORIGINS = {
    "boj": (
        "백준",
        "https://www.acmicpc.net/problem/{}",
        r"(?:acmicpc\.net/problem|boj\.kr|noj\.am)/([0-9]+)",
    ),
    "programmers": (
        "프로그래머스",
        "https://school.programmers.co.kr/learn/courses/30/lessons/{}",
        r"programmers\.co\.kr/learn/courses/\d+/lessons/([0-9]+)",
    ),
    "own": ("자체 문제", "", ""),
}


def origin_name(problem: str) -> str:
    source = problem.partition("/")[0]
    return _ORIGINS[source][0] if source in _ORIGINS else source


def origin_url(problem: str) -> str:
    source, _, number = problem.partition("/")
    return _ORIGINS[source][1].format(number) if source in _ORIGINS else ""


def id_from_url(url: str) -> str | None:
    for source, (_, _, pattern) in _ORIGINS.items():
        if pattern and (match := re.search(pattern, url)):
            return f"{source}/{match[1]}"
    return None
