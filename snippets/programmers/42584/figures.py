from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[3, 6, 6, 8, 4, 5]"
WIDTH, FLOOR = 42, 102


def bars(prices: list[int], tones: dict[int, str]) -> draw.Canvas:
    """가격 차이가 커도 대소가 보이도록, 높이는 순위로 정한다."""
    ranked = sorted(set(prices))
    picture = draw.Canvas(WIDTH * len(prices), FLOOR + 2, f"가격 {prices}.")
    for i, price in enumerate(prices):
        height = 16 + 84 * (ranked.index(price) + 1) / len(ranked)
        x, y = WIDTH * i + 2, FLOOR - height
        picture.rect(x, y, WIDTH - 4, height, tones[i], label=price, size=12)
    return picture


def waiting(text: str = EXAMPLE) -> Iterator[Frame]:
    [prices] = gen.values(text)
    n = len(prices)
    draw.require(n <= 8, "길이가 8 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "지금", "mark": "기다림", "done": "떨어짐"})
    for step in trace("solution.py", text, after=["fall", "wait", "rest"]):
        now, stack = step["now"], step["stack"]
        tones = {i: "done" if i < now else "muted" for i in range(n)}
        tones |= dict.fromkeys(stack, "mark") | {now: "focus"}
        known = [seconds or None for seconds in step["answer"]]
        if step.name == "fall":
            start = step["start"]
            caption = (
                f"{prices[start]} > {prices[now]}이므로 맨 위의 {start}초를 "
                f"꺼낸다. 답은 {now} - {start} = {known[start]}이다."
            )
        elif step.name == "rest":
            tones[now], known = "mark", step["answer"]
            caption = f"남은 시각의 답은 마지막인 {now}초까지의 시간이다."
        elif len(stack) > 1:
            caption = (
                f"{prices[stack[-2]]} ≤ {prices[now]}이므로 맨 위의 "
                f"{stack[-2]}초는 더 기다린다. 그 위에 {now}초를 쌓는다."
            )
        else:
            caption = f"기다리는 시각이 없다. {now}초를 쌓는다."
        yield Frame(
            caption,
            draw.stack(
                bars(prices, tones), draw.array(known, cell=WIDTH), gap=2
            ),
            draw.array(
                [f"{second}초" for second in stack],
                title="스택 (오른쪽이 맨 위)",
                labels=(),
                slots=4,
            ),
            key,
            step=step,
        )
