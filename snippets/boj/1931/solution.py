"""회의실 배정: 열 수 있는 회의 중 가장 먼저 끝나는 것을 고른다."""

import sys


def choose(meetings: list[tuple[int, int]]) -> list[tuple[int, int]]:
    # 끝이 같으면 길이 0인 회의가 뒤로 간다.
    order = sorted(
        meetings,
        key=lambda m: (m[1], m[0]),
    )
    chosen = []
    free_at = 0
    for start, end in order:
        # --8<-- [start:consider]
        # 끝나는 순간에 바로 시작해도 된다.
        if start >= free_at:
            chosen.append((start, end))
            free_at = end
        # --8<-- [end:consider]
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
