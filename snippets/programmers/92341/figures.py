from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = (
    "[30, 1000, 10, 200]\n"
    '["09:00 7310 IN", "09:20 0452 IN", "09:25 7310 OUT", '
    '"10:20 0452 OUT", "23:20 7310 IN"]'
)


def parking(text: str = EXAMPLE) -> Iterator[Frame]:
    fees, records = gen.values(text)
    cars = sorted({record.split()[1] for record in records})
    draw.require(
        len(records) <= 12 and len(cars) <= 4,
        "기록이 12개, 차가 4대 이하일 때만 그릴 수 있습니다.",
    )
    for step in trace("solution.py", text, after=["record", "close", "bill"]):
        car, entered, total = step["car"], step["entered"], step["total"]
        paid = dict(zip(cars, step["answer"])) if step.name == "bill" else {}
        if step.name == "bill":
            column, now = 2, "요금 계산"
            extra = total[car] - fees[0]
            caption = f"{car}번 차는 모두 {total[car]}분이다. "
            if extra > 0:
                units = (paid[car] - fees[1]) // fees[3]
                caption += (
                    f"기본 시간을 넘은 {extra}분은 {units}단위이므로 "
                    f"{fees[1]} + {units} × {fees[3]} = {paid[car]}원이다."
                )
            else:
                caption += f"기본 시간을 넘지 않아 {paid[car]}원이다."
        elif step.name == "close":
            column, now = 1, "기록 끝"
            caption = (
                f"{car}번 차가 남아 있다. 23:59(1439분)까지의 "
                f"1439 − {step['start']} = {step['stay']}분을 더한다."
            )
        elif step["action"] == "IN":
            column, now = 0, step["record"]
            caption = (
                f"{car}번 차가 들어온다. 시각을 분으로 바꿔 "
                f"{entered[car]}분을 저장한다."
            )
        else:
            column, now = 1, step["record"]
            caption = (
                f"{car}번 차가 나간다. 머문 {step['stay']}분을 더하고 "
                "들어온 시각은 지운다."
            )
        table = draw.grid(
            [[entered.get(c), total.get(c), paid.get(c)] for c in cars],
            {(cars.index(car), column): "focus"},
            row_labels=cars,
            col_labels=["entered", "total", "요금"],
            cell=52,
        )
        yield Frame(caption, draw.label(now), table, step=step)
