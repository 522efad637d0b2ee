import re
from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

LAST = 24 * 60 - 1
TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")


def written(bookings: list[tuple[int, int]]) -> str:
    return gen.arguments(
        [[f"{t // 60:02}:{t % 60:02}" for t in pair] for pair in bookings]
    )


def generate(rng: Random, size: int) -> str:
    bookings: list[tuple[int, int]] = []
    for _ in range(rng.randint(1, size)):
        start = gen.integer(rng, 0, LAST - 1)
        if bookings and rng.random() < 0.6:
            # 앞 예약의 청소가 끝나는 시각의 앞뒤에서 답이 갈린다.
            end = rng.choice(bookings)[1]
            start = min(end + rng.choice([0, 9, 10, 10, 11]), LAST - 1)
        length = rng.randint(1, rng.choice([5, 60, 60, 600]))
        bookings.append((start, min(start + length, LAST)))
        if rng.random() < 0.05:
            bookings.append(bookings[-1])
    rng.shuffle(bookings)
    return written(bookings)


def largest(rng: Random) -> Iterator[str]:
    yield written([(0, LAST)] * 1000)
    starts = rng.choices(range(LAST), k=1000)
    yield written([(t, min(t + rng.randint(1, 90), LAST)) for t in starts])


def validate(text: str) -> None:
    with Reader(text) as read:
        bookings = read.value()
        read.require(
            isinstance(bookings, list) and 1 <= len(bookings) <= 1000,
            "예약이 1~1,000개인 리스트여야 합니다.",
        )
        for pair in bookings:
            read.require(
                isinstance(pair, list)
                and len(pair) == 2
                and all(isinstance(t, str) for t in pair)
                and all(TIME.fullmatch(t) for t in pair),
                '예약은 00:00~23:59의 ["HH:MM", "HH:MM"]이어야 합니다.',
            )
            read.require(pair[0] < pair[1], "시작이 종료보다 빨라야 합니다.")
