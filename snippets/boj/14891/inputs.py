from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def commands(rng: Random, count: int) -> list[tuple[int, int]]:
    return [(rng.randint(1, 4), rng.choice([1, -1])) for _ in range(count)]


def generate(rng: Random, size: int) -> str:
    def gear() -> str:
        # 극이 하나뿐인 바퀴와 극이 번갈아 나오는 바퀴도 섞는다.
        plain = rng.choice([0, 0xFF, 0x55, 0xAA, 1 << rng.randrange(8)])
        return f"{plain if rng.random() < 0.25 else rng.randrange(256):08b}"

    count = min(size, 100)
    moves = commands(rng, count)
    if rng.random() < 0.2:
        # 같은 명령만 반복하면 바퀴가 한 바퀴 넘게 돈다.
        moves = moves[:1] * count
    return gen.lines(*(gear() for _ in range(4)), count, *moves)


def largest(rng: Random) -> Iterator[str]:
    # 접점의 극이 언제나 달라서 명령마다 네 바퀴가 모두 돈다.
    yield gen.lines(*["00000000", "11111111"] * 2, 100, *commands(rng, 100))
    gears = [f"{rng.randrange(256):08b}" for _ in range(4)]
    yield gen.lines(*gears, 100, *commands(rng, 100))


def validate(text: str) -> None:
    with Reader(text) as read:
        for _ in range(4):
            read.line("[01]{8}", "공백 없이 0과 1로 적은 여덟 글자")
        for _ in range(read.int(1, 100)):
            _, way = read.ints((1, 4), (-1, 1))
            read.require(way != 0, "방향은 1 또는 -1이어야 합니다.")
