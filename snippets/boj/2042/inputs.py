from collections.abc import Iterator
from itertools import accumulate
from random import Random

from haeseol import Reader, gen

LOW, HIGH = -(2**63), 2**63 - 1


def generate(rng: Random, size: int) -> str:
    n = rng.choice([size, rng.randint(1, size)])
    m, k = rng.randint(1, size), rng.randint(1, size)
    # 값의 범위를 n분의 1로 줄이면 어느 구간의 합도 범위 안이다.
    low, high = (-(-LOW // n), HIGH // n) if rng.random() < 0.3 else (-9, 9)
    # 한 자리를 거듭 바꾸어야 낡은 값을 쓰는 풀이가 드러난다.
    favourite = rng.randint(1, n)
    commands = []
    for _ in range(m):
        b = rng.choice([favourite, gen.integer(rng, 1, n)])
        commands.append([1, b, gen.integer(rng, low, high)])
    for _ in range(k):
        commands.append([2, *sorted(gen.integer(rng, 1, n) for _ in range(2))])
    rng.shuffle(commands)
    return gen.lines([n, m, k], *gen.integers(rng, n, low, high), *commands)


def largest(rng: Random) -> Iterator[str]:
    n, m = 10**6, 10_000

    def value(b: int) -> int:
        # 부호가 번갈아 나오므로 19자리 수를 써도 합이 범위 안이다.
        return (2**62 if b % 2 else -(2**62)) + rng.getrandbits(40)

    values = "".join(f"{value(b)}\n" for b in range(1, n + 1))
    # 먼저 양 끝 가까이만 골라 긴 구간을 묻고, 다음에는 어디서나 고른다.
    for reach in (1000, n):
        commands = []
        for _ in range(m):
            b, c = rng.randint(1, reach), n - rng.randrange(reach)
            changed = rng.choice([b, c])
            commands += [[1, changed, value(changed)], [2, *sorted([b, c])]]
        yield gen.lines([n, m, m]) + values + gen.lines(*commands)


def validate(text: str) -> None:
    with Reader(text) as read:
        n, m, k = read.ints((1, 10**6), (1, 10_000), (1, 10_000))
        values = [0] + [read.int(LOW, HIGH) for _ in range(n)]
        initial = list(accumulate(values))
        # 합의 범위를 확인하려고 처음 값과의 차이를 펜윅 트리에 모은다.
        changes = [0] * (n + 1)

        def prefix(end: int) -> int:
            total = initial[end]
            while end:
                total += changes[end]
                end &= end - 1
            return total

        updates = 0
        for _ in range(m + k):
            kind, b, c = read.ints((1, 2), (1, n), (LOW, HIGH))
            if kind == 1:
                updates += 1
                change, values[b] = c - values[b], c
                while b <= n:
                    changes[b] += change
                    b += b & -b
            else:
                read.require(b <= c <= n, "c는 b 이상 N 이하여야 합니다.")
                read.require(
                    LOW <= prefix(c) - prefix(b - 1) <= HIGH,
                    "구간의 합은 부호 있는 64비트 정수 범위여야 합니다.",
                )
        read.require(
            updates == m, "1번 명령은 M개, 2번 명령은 K개여야 합니다."
        )
