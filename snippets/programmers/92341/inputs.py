from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen

COUNT, LAST = 1_000, 23 * 60 + 59
FEES = [(1, LAST), (0, 100_000), (1, LAST), (1, 10_000)]


def written(moves: list[tuple[int, int]]) -> list[str]:
    """(분, 차량 번호)들을 기록으로 적는다. 있을 수 없는 것은 건너뛴다."""
    inside: set[int] = set()
    records = []
    for minute, car in sorted(dict.fromkeys(moves), key=lambda m: m[0]):
        if car in inside or minute < LAST:
            action = "OUT" if car in inside else "IN"
            inside ^= {car}
            time = f"{minute // 60:02}:{minute % 60:02}"
            records.append(f"{time} {car:04} {action}")
    return records


def generate(rng: Random, size: int) -> str:
    fees = [gen.integer(rng, low, high) for low, high in FEES]
    if rng.random() < 0.6:
        # 기본 시간을 넘는 차와, 단위 시간으로 나누어떨어지는 차가 나온다.
        fees[0], fees[2] = rng.randint(1, 60), rng.choice([1, 2, 3, 10])
    cars = [
        rng.choice([gen.integer(rng, 0, 9999), rng.randrange(1000)])
        for _ in range(rng.randint(1, 1 + size // 2))
    ]
    moves = [(gen.integer(rng, 0, LAST - 1), cars[0])]
    for _ in range(rng.randrange(size)):
        moves.append((gen.integer(rng, 0, LAST), rng.choice(cars)))
    return gen.arguments(fees, written(moves))


def largest(rng: Random) -> Iterator[str]:
    # 1,000대가 가장 비싼 요금을 내는 입력과, 한 대가 500번 드나드는 입력.
    fees = [1, 100_000, 1, 10_000]
    cars = rng.sample(range(10_000), COUNT)
    yield gen.arguments(fees, written([(0, car) for car in cars]))
    minutes = rng.sample(range(LAST), COUNT)
    yield gen.arguments(fees, written([(minute, 0) for minute in minutes]))


def validate(text: str) -> None:
    with Reader(text) as read:
        fees = read.numbers((4, 4), 0, 100_000)
        names = ["기본 시간", "기본 요금", "단위 시간", "단위 요금"]
        for name, value, (low, high) in zip(names, fees, FEES):
            read.require(
                low <= value <= high,
                f"{name}은 {low:,} 이상 {high:,} 이하여야 합니다.",
            )
        records = read.strings(
            (1, COUNT),
            r"([01][0-9]|2[0-3]):[0-5][0-9] [0-9]{4} (IN|OUT)",
            '"09:05 0123 IN"이나 "23:59 0123 OUT" 같은 기록',
        )
        now = "00:00"
        latest: dict[str, tuple[str, str]] = {}
        for time, car, action in map(str.split, records):
            then, before = latest.get(car, ("", "OUT"))
            read.require(now <= time, "기록은 시각 순서여야 합니다.")
            read.require(
                action != before, "차마다 IN부터 번갈아 나와야 합니다."
            )
            read.require(time != then, "한 차의 기록은 1분에 하나뿐입니다.")
            read.require(
                (time, action) != ("23:59", "IN"),
                "23:59에는 들어올 수 없습니다.",
            )
            now, latest[car] = time, (time, action)
