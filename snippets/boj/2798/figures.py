from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "5 20\n8 3 12 6 4"


def triples(text: str = EXAMPLE) -> Iterator[Frame]:
    n, limit = map(int, text.split()[:2])
    draw.require(n <= 6, "N이 6 이하일 때만 그릴 수 있습니다.")
    earlier = 0
    steps = trace("solution.py", text, after="check")
    for step in steps:
        cards, total, best = step["cards"], step["total"], step["best"]
        picked = {name: step[name] for name in "ijk"}
        terms = " + ".join(str(cards[at]) for at in picked.values())
        caption = f"{terms} = {total}. "
        if total > limit:
            caption += "M을 넘으므로 버린다."
        elif best > earlier:
            caption += "M 이하인 합 가운데 지금까지 가장 커서 best를 바꾼다."
        else:
            caption += "M 이하지만 best보다 크지 않다."
        if step is steps[-1]:
            caption += f" 다 보았으므로 답은 {best}이다."
        earlier = best
        tone = "bad" if total > limit else "focus"
        yield Frame(
            caption,
            draw.array(
                cards, dict.fromkeys(picked.values(), tone), pointers=picked
            ),
            draw.label(f"M = {limit}, best = {best}"),
            draw.legend({"focus": "합이 M 이하", "bad": "합이 M 초과"}),
            step=step,
        )
