"""규칙에 맞게 오르는 방법을 모두 만들어 본다."""

from collections.abc import Iterator


def climbs(path: list[int], n: int) -> Iterator[list[int]]:
    here = path[-1] if path else 0
    if here == n:
        yield path
    for stair in here + 1, here + 2:
        if stair <= n and path[-2:] != [stair - 2, stair - 1]:
            yield from climbs([*path, stair], n)


def main() -> None:
    n = int(input())
    score = [int(input()) for _ in range(n)]
    print(max(sum(score[i - 1] for i in path) for path in climbs([], n)))


if __name__ == "__main__":
    main()
