from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LONGEST = 1_000_000


def generate(rng: Random, size: int) -> str:
    n = rng.randint(2, 3 + size // 2)
    # 종류가 적어야 같은 숫자가 이웃한다.
    digits = rng.choices(rng.choice(["01", "089", "123", "0123456789"]), k=n)
    if rng.random() < 0.3:
        # 뒤쪽이 내림차순이면 순회가 끝나도 지울 횟수가 남는다.
        start = rng.randrange(n)
        digits[start:] = sorted(digits[start:], reverse=True)
    if digits[0] == "0":
        digits[0] = rng.choice("19")
    return gen.arguments("".join(digits), gen.integer(rng, 1, n - 1))


def largest(rng: Random) -> Iterator[str]:
    # 9가 없는 긴 내림차순을 마지막 숫자 하나가 절반이나 지운다.
    falling = sorted(rng.choices("012345678", k=LONGEST - 1), reverse=True)
    yield gen.arguments("".join(falling) + "9", LONGEST // 2)
    mixed = "7" + "".join(rng.choices("0123456789", k=LONGEST - 1))
    yield gen.arguments(mixed, LONGEST - 1)
    yield gen.arguments(mixed, 1)


def validate(text: str) -> None:
    with Reader(text) as read:
        number = read.string(
            "[1-9][0-9]{1,999999}", "0으로 시작하지 않는 2~1,000,000자리 수"
        )
        read.int(1, len(number) - 1)
