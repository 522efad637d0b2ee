"""KMP: 실패 함수 하나로 등장 위치와 주기를 구한다."""

from __future__ import annotations

import sys


# --8<-- [start:table]
def failure_table(s: str) -> list[int]:
    fail = [0] * len(s)
    k = 0
    for i in range(1, len(s)):
        # 못 늘리면 그다음으로 긴 경계를 본다.
        while k > 0 and s[i] != s[k]:
            # --8<-- [start:shrink]
            k = fail[k - 1]
            # --8<-- [end:shrink]
        # --8<-- [start:record]
        if s[i] == s[k]:
            k += 1
        fail[i] = k
        # --8<-- [end:record]
    return fail
    # --8<-- [end:table]


# --8<-- [start:find_all]
def find_all(text: str, word: str) -> list[int]:
    """word는 비어 있지 않다. 위치는 0부터다."""
    m = len(word)
    fail = failure_table(word)
    starts = []
    k = 0
    for i in range(len(text)):
        while k > 0 and text[i] != word[k]:
            k = fail[k - 1]
        if text[i] == word[k]:
            k += 1
        if k == m:
            starts.append(i - m + 1)
            # 다음 등장이 이번 것과 겹칠 수 있다.
            k = fail[m - 1]
    return starts
    # --8<-- [end:find_all]


# --8<-- [start:periods]
def periods(s: str) -> list[int]:
    """비어 있지 않은 s의 주기. 짧은 것부터다."""
    fail = failure_table(s)
    found = []
    k = len(s)
    while k > 0:
        # --8<-- [start:border]
        k = fail[k - 1]
        found.append(len(s) - k)
        # --8<-- [end:border]
    return found
    # --8<-- [end:periods]


def main() -> None:
    # 첫 줄은 패턴이고, 그 뒤로 본문이 한 줄에 하나씩 온다.
    word, *texts = sys.stdin.read().split()
    print(periods(word))
    for text in texts:
        print(find_all(text, word))


if __name__ == "__main__":
    main()
