from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "20 50"


def erasing(text: str = EXAMPLE) -> Iterator[Frame]:
    m, n = map(int, text.split())
    draw.require(n <= 100, "N이 100 이하일 때만 그릴 수 있습니다.")
    rows = [range(x, min(x + 10, n + 1)) for x in range(1, n + 1, 10)]
    key = draw.legend(
        {
            "focus": "p",
            "bad": "방금 지움",
            "muted": "지워짐",
            "done": "출력",
        }
    )
    earlier: list[bool] = []
    for step in trace(
        "solution.py", text, after=["prepare", "erase"], returns="sieve"
    ):
        is_prime = step["is_prime"]
        tones = {x: "muted" for x in range(1, n + 1) if not is_prime[x]}
        if step.name == "prepare":
            caption = "1은 소수가 아니므로 먼저 지운다. 나머지는 모두 후보다."
        elif step.name == "erase":
            p = step["p"]
            erased = [x for x in tones if earlier[x]]
            tones |= dict.fromkeys(erased, "bad") | {p: "focus"}
            caption = (
                f"다음으로 남은 수는 {p}이다. {p * p}부터 {p}칸마다 지우면 "
                f"{len(erased)}개가 새로 지워진다."
            )
        else:
            p = step["p"]
            primes = [x for x in range(m, n + 1) if is_prime[x]]
            tones |= dict.fromkeys(primes, "done")
            caption = (
                f"{p} × {p} > {n}이므로 멈춘다. 남은 수는 모두 소수이고, "
                f"{m} 이상인 {len(primes)}개를 출력한다."
            )
        earlier = is_prime
        cells = {divmod(x - 1, 10): tone for x, tone in tones.items()}
        yield Frame(caption, draw.grid(rows, cells, cell=30), key, step=step)
