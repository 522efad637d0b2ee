from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def deck(rng: Random, n: int, spread: float) -> list[int]:
    """`spread`가 작을수록 짝인 두 카드가 가까이 놓여 게임이 길어진다."""
    place = {}
    for card in range(1, n // 2 + 1):
        centre = rng.random()
        place[card] = centre + spread * rng.random()
        place[n + 1 - card] = centre + spread * rng.random()
    return sorted(place, key=place.__getitem__)


def generate(rng: Random, size: int) -> str:
    n = 6 * min(1 + size // 6, 3) if size <= 20 else size // 2 * 6
    coin = rng.choice([rng.randint(0, n // 2), gen.integer(rng, 0, n)])
    return gen.arguments(coin, deck(rng, n, rng.choice([0.3, 1, 3, 100])))


def largest(rng: Random) -> Iterator[str]:
    # 라운드마다 손의 카드를 모두 보고도 짝이 없어 두 장을 사는 입력.
    rest = [card for low in range(333, 499) for card in (low, 997 - low)]
    yield gen.arguments(996, [*range(1, 333), *rest, *range(665, 997)])
    yield gen.arguments(300, deck(rng, 996, 1))


def validate(text: str) -> None:
    with Reader(text) as read:
        coin = read.int(0, 996)
        cards = read.numbers((6, 996), 1, 996, distinct=True)
        n = len(cards)
        read.require(n % 6 == 0, "카드의 수는 6의 배수여야 합니다.")
        read.require(max(cards) == n, "카드는 1부터 n까지여야 합니다.")
        read.require(coin <= n, "동전은 n개 이하여야 합니다.")
