from collections.abc import Iterator

from haeseol import Frame, draw, trace

# 이웃한 두 작업을 한 번씩 바꿔 간 순서들
ORDERS = ["4 1 5 2", "1 4 5 2", "1 4 2 5", "1 2 4 5"]
COINS = "\n1 5 7\n10"  # 프로그램이 이어서 읽는 동전과 금액


def exchange() -> Iterator[Frame]:
    earlier: list[int] = []
    earlier_total = 0
    for text in ORDERS:
        step = trace("template.py", text + COINS, returns="total_wait")[0]
        order, total = step["order"], step.value
        swapped = [now for now, old in zip(order, earlier) if now != old]
        picture = draw.Canvas(304, 114, f"작업 순서 {text}.")
        for row, time in enumerate(order):
            wait, y = sum(order[:row]), 2 + 28 * row
            if wait:
                picture.rect(2, y, 25 * wait, 24, "muted", label=wait)
            tone = "focus" if time in swapped else "solid"
            picture.rect(2 + 25 * wait, y, 25 * time, 24, tone, label=time)
        if swapped:
            short, long = swapped
            caption = (
                f"{long}분 작업과 {short}분 작업을 바꾸면 합이 "
                f"{earlier_total - total}분 줄어든다. "
                "나머지 두 줄은 그대로다."
            )
        else:
            caption = "들어온 순서대로 처리한다. 긴 작업이 앞선 곳이 있다."
        if order == sorted(order):
            caption += " 이제 바꿔서 이득인 곳이 없다."
        earlier, earlier_total = order, total
        key = {"muted": "기다림", "solid": "인쇄", "focus": "방금 바꾼 작업"}
        summary = draw.label(f"기다린 시간의 합: {total}분")
        yield Frame(caption, picture, summary, draw.legend(key))
