"""짧은 회의부터, 고른 것과 겹치지 않으면 고른다."""

import sys


def choose(meetings: list[tuple[int, int]]) -> list[tuple[int, int]]:
    order = sorted(
        meetings,
        key=lambda m: m[1] - m[0],
    )
    chosen: list[tuple[int, int]] = []
    for start, end in order:
        if all(e <= start or end <= s for s, e in chosen):
            chosen.append((start, end))
    return chosen


def main() -> None:
    read = sys.stdin.readline
    meetings = []
    for _ in range(int(read())):
        start, end = map(int, read().split())
        meetings.append((start, end))
    print(len(choose(meetings)))


if __name__ == "__main__":
    main()
