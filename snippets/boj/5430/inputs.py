from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LIMIT, TOTAL = 100_000, 700_000
NUMBER = "(?:100|[1-9][0-9]?)"


def written(tests: list[tuple[str, list[int]]]) -> str:
    rows: list[object] = [len(tests)]
    for commands, numbers in tests:
        rows += [commands, len(numbers), f"[{','.join(map(str, numbers))}]"]
    return gen.lines(*rows)


def one_test(rng: Random, size: int) -> tuple[str, list[int]]:
    n = gen.integer(rng, 0, size)
    # 딱 맞게 비우는 경우와 하나 더 지우는 경우가 자주 나오게 한다.
    deletes = rng.choice([n, n + 1, rng.randint(0, n), rng.randint(0, n // 2)])
    flips = rng.randint(0 if deletes else 1, size // 2 + 2)
    commands = list("D" * deletes + "R" * flips)
    rng.shuffle(commands)
    return "".join(commands), gen.integers(rng, n, 1, 100)


def generate(rng: Random, size: int) -> str:
    count = rng.randint(1, min(size // 3 + 1, 5))
    return written([one_test(rng, size) for _ in range(count)])


def largest(rng: Random) -> Iterator[str]:
    numbers = rng.choices(range(1, 101), k=LIMIT)
    # 뒤집기가 가장 많고 출력도 가장 길다.
    yield written([("R" * (LIMIT - 1) + "D", numbers)] * 7)
    # 앞에서 지우기가 가장 많다.
    yield written([("D" * LIMIT, numbers)] * 7)
    mixed = [gen.word(rng, "RD", 7000) for _ in range(100)]
    yield written([(commands, numbers[:7000]) for commands in mixed])


def validate(text: str) -> None:
    with Reader(text) as read:
        letters = numbers = 0
        for _ in range(read.int(1, 100)):
            letters += len(
                read.line("[RD]{1,100000}", "R과 D 1개 이상 100,000개 이하")
            )
            n = read.int(0, LIMIT)
            inside = f"{NUMBER}(?:,{NUMBER}){{{n - 1}}}" if n else ""
            read.line(
                rf"\[{inside}\]",
                f"1 이상 100 이하의 수 {n}개를 [1,2]처럼 공백 없이",
            )
            numbers += n
        read.require(
            max(letters, numbers) <= TOTAL,
            "명령 길이의 합과 n의 합은 각각 700,000 이하여야 합니다.",
        )
