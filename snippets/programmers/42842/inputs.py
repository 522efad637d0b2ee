from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def counts(width: int, height: int) -> tuple[int, int]:
    yellow = (width - 2) * (height - 2)
    return width * height - yellow, yellow


SMALL = {counts(w, h) for w in range(3, 80) for h in range(3, w + 1)}
# 두 색의 칸 수를 맞바꿔도 카펫이 되는 드문 입력.
SWAPPABLE = sorted((b, y) for b, y in SMALL if b != y and (y, b) in SMALL)


def generate(rng: Random, size: int) -> str:
    if size >= 10 and rng.random() < 0.15:
        return gen.arguments(*rng.choice(SWAPPABLE))
    height = gen.integer(rng, 3, 2 + size)
    width = gen.integer(rng, height, height + 2 * size)
    return gen.arguments(*counts(width, height))


def largest(rng: Random) -> Iterator[str]:
    # 갈색이 5,000칸인 정사각형, 가장 가는 카펫, 약수가 많은 카펫.
    for width, height in (1251, 1251), (2499, 3), (1782, 720):
        yield gen.arguments(*counts(width, height))


def validate(text: str) -> None:
    with Reader(text) as read:
        brown = read.int(8, 5000)
        # 원문의 상한은 2,000,000이지만 갈색 5,000칸 안에는 이만큼만 들어간다.
        yellow = read.int(1, 1249 * 1249)
        both = brown // 2 + 2  # 가로 + 세로
        read.require(
            any(counts(both - h, h) == (brown, yellow) for h in range(both)),
            "칸의 수가 이와 같은 카펫은 없습니다.",
        )
