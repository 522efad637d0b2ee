from collections.abc import Iterator
from math import factorial, prod

from haeseol import Frame, draw, trace

EXAMPLE = "4\n3 10 2 4\n0 2 0 1"
SIGNS = "+−×÷"


def search(text: str = EXAMPLE) -> Iterator[Frame]:
    stock = list(map(int, text.split()[-4:]))
    count = factorial(sum(stock)) // prod(map(factorial, stock))
    draw.require(
        sum(stock) <= 4 and count <= 6,
        "N이 5 이하이고 서로 다른 식이 6개 이하일 때만 그릴 수 있습니다.",
    )
    across = min(100, 330 // count)
    steps = trace("solution.py", text, calls="place", after="restore")
    records = iter(trace("solution.py", text, before="record"))
    # 정점은 지금까지 놓은 연산자를 이어 쓴 문자열이다.
    path, paths, values = "", [], {}
    for step in steps:
        path = path[: step.depth]
        if step.event == "call":
            if step.depth:
                path = path[: step.depth - 1] + SIGNS[step["op"]]
            values[path] = str(step["value"]).replace("-", "−")
        paths.append(path)
    numbers = steps[0]["numbers"]
    leaves = [p for p in values if len(p) == len(numbers) - 1]
    places = {}
    for p in values:
        xs = [i for i, leaf in enumerate(leaves) if leaf.startswith(p)]
        places[p] = across * sum(xs) / len(xs), 62 * len(p)
    edges = [(p[:-1], p, f"{p[-1]} {numbers[len(p)]}") for p in values if p]

    for at, (step, path) in enumerate(zip(steps, paths, strict=True)):
        later = [s.event for s in steps[at + 1 :]]
        if step.event == "after":
            # 잇달아 되돌아가는 동안은 마지막 장면만 보인다.
            if later[:1] == ["after"]:
                continue
            caption = "되돌아오며 썼던 연산자를 돌려놓았다. " + (
                "이 자리에 다른 연산자를 놓아 본다."
                if later
                else "개수가 처음과 같고, 더 놓아 볼 것이 없다."
            )
        elif path:
            caption = (
                f"{values[path[:-1]]} {path[-1]} {numbers[len(path)]} = "
                f"{values[path]}. "
            ) + (
                "수를 다 썼으므로 결과에 적는다."
                if path in leaves
                else "연산자 하나를 덜고 다음 빈칸으로 간다."
            )
        else:
            caption = "첫 수에서 출발한다. 갈래는 연산자의 종류마다 하나다."
        seen = paths[: at + 1]
        tones = {p: "plain" if p in seen else "muted" for p in values}
        tones |= {p: "done" for p in leaves if p in seen} | {path: "focus"}
        yield Frame(
            caption,
            draw.graph(
                places,
                edges,
                tones,
                labels={p: values[p] if p in seen else "" for p in values},
                edge_tones={
                    e[:2]: "focus" for e in edges if path.startswith(e[1])
                },
            ),
            draw.array(step["stock"], labels=SIGNS, title="남은 연산자"),
            draw.legend({"focus": "지금까지의 값", "done": "완성한 식의 값"}),
            step=next(records) if path in leaves else step,
        )
