from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT = 100_000


def possible(rng: Random, n: int) -> list[int]:
    """아무 때나 꺼내서 얻은, 만들 수 있는 수열."""
    eagerness = rng.choice([0.3, 0.5, 0.7])
    stack, popped = [], []
    for number in range(1, n + 1):
        stack.append(number)
        while stack and rng.random() < eagerness:
            popped.append(stack.pop())
    return popped + stack[::-1]


def generate(rng: Random, size: int) -> str:
    # Java의 Integer 비교는 128부터 어긋나므로 그만큼 긴 수열도 만든다.
    n = size if size <= 20 else 3 * size
    sequence = possible(rng, n)
    # 아무 순열이나 뽑으면 거의 NO여서, 되는 수열을 조금만 망가뜨린다.
    for _ in range(rng.choice([0, 0, 0, 1, 1, n])):
        i, j = rng.randrange(n), rng.randrange(n)
        sequence[i], sequence[j] = sequence[j], sequence[i]
    return gen.lines(n, *sequence)


def largest(rng: Random) -> Iterator[str]:
    # 스택이 가장 높이 쌓인다.
    yield gen.lines(LIMIT, *range(LIMIT, 0, -1))
    # 마지막 두 수에 가서야 NO임이 드러난다.
    yield gen.lines(LIMIT, *range(LIMIT, 2, -1), 1, 2)
    yield gen.lines(LIMIT, *possible(rng, LIMIT))


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, LIMIT)
        read.column(n, 1, n, distinct=True)
