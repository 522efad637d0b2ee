from collections.abc import Iterator
from itertools import permutations

from haeseol import Frame, draw, gen, trace

EXAMPLE = "50\n[[30, 30], [50, 10], [20, 5]]"


def orders(text: str = EXAMPLE) -> Iterator[Frame]:
    n = len(gen.values(text)[1])
    draw.require(n <= 4, "던전이 4개 이하일 때만 그릴 수 있습니다.")
    # permutations는 값과 상관없이 위치의 순서가 같으므로 이름도 나란히 돈다.
    named = permutations("ABCD"[:n])
    key = draw.legend({"done": "들어감", "bad": "막힘", "muted": "가지 않음"})
    arrivals: list[int] = []
    for step in trace("solution.py", text, before="enter", after="walk"):
        if step.name == "enter":
            arrivals.append(step["stamina"])
            continue
        names, count = next(named), step["count"]
        needs, costs = zip(*step["order"])
        outcome = f"{n}개를 모두 돈다."
        if count < n:
            outcome = (
                f"{names[count]}에서 피로도가 {needs[count] - arrivals[-1]} "
                f"모자란다. 들어간 던전은 {count}개다."
            )
        states = ["done"] * count + ["bad"] + ["muted"] * n
        yield Frame(
            f"{' → '.join(names)}: {outcome}",
            draw.grid(
                [arrivals + [None] * (n - len(arrivals)), needs, costs],
                {(r, c): states[c] for r in range(3) for c in range(n)},
                row_labels=["입구에서의 피로도", "필요 피로도", "소모 피로도"],
                col_labels=names,
            ),
            draw.label(f"best = {step['best']}"),
            key,
            step=step,
        )
        arrivals = []
