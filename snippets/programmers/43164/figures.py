from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from haeseol import Frame, draw, gen, trace

EXAMPLE = (Path(__file__).parent / "cases/sample-1.in").read_text()


def airline() -> Frame:
    [tickets] = gen.values(EXAMPLE)
    [first, *_] = trace("solution.py", EXAMPLE, after="settle")
    stuck = [*first["stack"], *first["route"]]
    places = {
        "NRT": (0, 0),
        "PUS": (0, 90),
        "ICN": (85, 45),
        "CJU": (175, 45),
        "GMP": (265, 45),
    }
    return Frame(
        f"{' → '.join(stuck)}로 먼저 가면 표가 남은 채 막힌다.",
        draw.graph(places, tickets, {stuck[-1]: "bad"}, directed=True),
    )


def backwards(text: str = EXAMPLE) -> Iterator[Frame]:
    [tickets] = gen.values(text)
    draw.require(len(tickets) <= 7, "표가 7장 이하일 때만 그릴 수 있습니다.")
    tickets.sort()
    slots = len(tickets) + 1
    spent: Counter[tuple[str, str]] = Counter()
    for step in trace("solution.py", text, after=["fly", "settle", "flip"]):
        stack, route = step["stack"], step["route"]
        stack_tones, route_tones, flown = {}, {}, None
        if step.name == "fly":
            flown = stack[-2], stack[-1]
            spent[flown] += 1
            stack_tones = {len(stack) - 1: "focus"}
            caption = (
                f"{flown[0]}에 남은 표 가운데 가장 앞선 {flown[1]}행을 쓴다."
            )
        elif step.name == "settle":
            route_tones = {len(route) - 1: "focus"}
            caption = (
                f"{route[-1]}에는 남은 표가 없다. "
                f"경로의 끝에서 {len(route)}번째로 정한다."
            )
        else:
            route_tones = dict.fromkeys(range(slots), "done")
            caption = "스택이 비었다. route를 뒤집으면 답이다."
        tones = {}
        for ticket, count in spent.items():
            first = tickets.index(list(ticket))
            for c in range(first, first + count):
                fresh = ticket == flown and c == first + count - 1
                tones[0, c] = tones[1, c] = "focus" if fresh else "muted"
        yield Frame(
            caption,
            draw.grid(
                zip(*tickets), tones, row_labels=["출발", "도착"], cell=40
            ),
            draw.array(
                stack,
                stack_tones,
                title="stack",
                labels=(),
                slots=slots,
                cell=40,
            ),
            draw.array(
                route,
                route_tones,
                title="route",
                labels=(),
                slots=slots,
                cell=40,
            ),
            draw.legend({"focus": "방금 바뀐 곳", "muted": "쓴 표"}),
            step=step,
        )
