"""일찍 시작하는 회의부터 고른다."""

import sys


def choose(meetings: list[tuple[int, int]]) -> list[tuple[int, int]]:
    order = sorted(meetings)
    chosen = []
    free_at = 0
    for start, end in order:
        if start >= free_at:
            chosen.append((start, end))
            free_at = end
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
