from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LOW, HIGH = -(2**31), 2**31 - 1
MOST = 1_000_000
DELETES = ["D 1", "D -1"]


def generate(rng: Random, size: int) -> str:
    low, high = rng.choice([(-2, 2), (-30, 120), (-30, 120), (LOW, HIGH)])
    if rng.random() < 0.4:
        # 힙이 여러 층이 된 뒤에 지워야 깨진 순서가 답에 드러난다.
        count = rng.randint(size, 3 * size)
        operations = [f"I {rng.randint(low, high)}" for _ in range(count)]
        weights = [1, rng.randint(1, 4)]
        deletes = rng.randint(count // 2, count)
        return gen.arguments(
            operations + rng.choices(DELETES, weights, k=deletes)
        )
    insert_share = rng.choice([0.5, 0.6, 0.7])
    operations = []
    for _ in range(rng.randint(1, 2 * size)):
        if rng.random() < insert_share:
            operations.append(f"I {gen.integer(rng, low, high)}")
        else:
            operations.append(rng.choice(DELETES))
    return gen.arguments(operations)


def largest(rng: Random) -> Iterator[str]:
    inserts = [f"I {rng.randint(LOW, HIGH)}" for _ in range(MOST * 7 // 10)]
    yield gen.arguments(inserts + rng.choices(DELETES, k=MOST - len(inserts)))
    # 최댓값이 늘 최소 힙의 맨 끝에 있고, 마지막 삭제가 힙을 통째로 비운다.
    half = MOST // 2
    rising = [f"I {x}" for x in range(half)]
    yield gen.arguments(rising + ["D 1"] * half)


def validate(text: str) -> None:
    with Reader(text) as read:
        operations = read.strings(
            (1, MOST),
            "I (0|-?[1-9][0-9]{0,9})|D -?1",
            '"I 정수", "D 1", "D -1" 가운데 하나',
        )
        read.require(
            all(LOW <= int(command[2:]) <= HIGH for command in operations),
            "넣는 수는 부호 있는 32비트 정수여야 합니다.",
        )
