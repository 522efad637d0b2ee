from collections.abc import Iterator
from itertools import pairwise
from random import Random

from haeseol import Reader, gen

COUNT, LIMIT = 100_000, 2**31 - 1


def generate(rng: Random, size: int) -> str:
    # 오라클은 부분집합을 모두 만들므로 size 20까지는 회의를 11개 이하로 둔다.
    n = min(size, size // 2 + 2, 11) if size <= 20 else size
    horizon = rng.choice([2, n + 2, 3 * n])
    meetings: list[tuple[int, int]] = []
    while len(meetings) < n:
        start = rng.randint(0, horizon)
        end = start + rng.choice([0, 1, 2, rng.randint(0, horizon)])
        shape = rng.random()
        if shape < 0.15 and meetings:
            meetings.append(rng.choice(meetings))
        elif shape < 0.3 and len(meetings) + 3 <= n:
            # 짧은 회의 하나가 이어지는 두 회의에 걸친다.
            triple = [(0, 3), (2, 4), (3, 6)]
            meetings += [(start + s, start + e) for s, e in triple]
        else:
            meetings.append((start, end))
    if rng.random() < 0.15:
        shift = LIMIT - max(end for _, end in meetings)
        meetings = [(s + shift, e + shift) for s, e in meetings]
    rng.shuffle(meetings)
    return gen.lines(n, *meetings)


def largest(rng: Random) -> Iterator[str]:
    # 시각의 범위 전체에 걸쳐 빈틈없이 이어져서 모든 회의를 고른다.
    times = [0, *sorted(rng.sample(range(LIMIT), COUNT - 1)), LIMIT]
    chain = list(pairwise(times))
    rng.shuffle(chain)
    yield gen.lines(COUNT, *chain)
    # 끝이 모두 같아서 정렬이 번번이 시작까지 비교한다.
    yield gen.lines(COUNT, *((start, LIMIT) for start, _ in chain))


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(read.int(1, COUNT)):
            start, end = read.ints((0, LIMIT), (0, LIMIT))
            read.require(start <= end, "시작이 끝보다 늦을 수 없습니다.")
