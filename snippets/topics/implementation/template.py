"""구현: 글자 세기, 이어진 글자 묶기, 시각 읽기, 격자의 이웃."""

from __future__ import annotations

# --8<-- [start:clean]
import re


def clean(text: str) -> str:
    # 소문자, 숫자, 마침표가 아닌 글자를 지운다.
    text = re.sub(r"[^a-z0-9.]", "", text)
    # 이어진 마침표를 하나로 줄인다.
    return re.sub(r"\.+", ".", text)
    # --8<-- [end:clean]


# --8<-- [start:letters]
def count_letters(word: str) -> list[int]:
    count = [0] * 26
    for letter in word:
        count[ord(letter) - ord("a")] += 1
    return count
    # --8<-- [end:letters]


# --8<-- [start:runs]
def run_lengths(word: str) -> list[int]:
    """word는 비어 있지 않다."""
    lengths = []
    length = 1
    for i in range(1, len(word)):
        # --8<-- [start:compare]
        if word[i] == word[i - 1]:
            length += 1
        else:
            lengths.append(length)
            length = 1
        # --8<-- [end:compare]
    # --8<-- [start:last]
    # 마지막 묶음은 반복문 안에서 저장되지 않는다.
    lengths.append(length)
    # --8<-- [end:last]
    return lengths
    # --8<-- [end:runs]


# --8<-- [start:minutes]
def to_minutes(clock: str) -> int:
    hour, minute = clock.split(":")
    return int(hour) * 60 + int(minute)
    # --8<-- [end:minutes]


# --8<-- [start:shift]
def shift_right(a: list[int]) -> None:
    carry = a[-1]  # 마지막 값이 첫 칸으로 간다.
    for i in range(len(a)):
        old = a[i]
        a[i] = carry
        carry = old
    # --8<-- [end:shift]


# --8<-- [start:around]
# 위, 아래, 왼쪽, 오른쪽으로 갈 때의 변화량.
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def sum_around(grid: list[list[int]], r: int, c: int) -> int:
    n, m = len(grid), len(grid[0])
    total = 0
    for d in range(4):
        # --8<-- [start:step]
        nr, nc = r + DR[d], c + DC[d]
        # 칸을 읽기 전에 격자 안인지 본다.
        if 0 <= nr < n and 0 <= nc < m:
            total += grid[nr][nc]
        # --8<-- [end:step]
    return total
    # --8<-- [end:around]


def main() -> None:
    word = input()
    print(count_letters(word)[:4], run_lengths(word), sep="\n")
    print(to_minutes(input()))
    print(clean(input()))
    r, c = map(int, input().split())
    print(sum_around([[1, 2, 3], [4, 5, 6]], r, c))
    lengths = run_lengths(word)
    shift_right(lengths)
    print(lengths)


if __name__ == "__main__":
    main()
