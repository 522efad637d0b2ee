from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "9\n1 3 5 -1 1 3 2 1 2\n2"


def counting(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 10, "N이 10 이하일 때만 그릴 수 있습니다.")
    *steps, last = trace(
        "solution.py",
        text,
        after=["link"],
        returns=["count_leaves", "solve"],
    )
    parents, cut = dict(enumerate(last["parents"])), last["cut"]
    if not steps:
        yield Frame(
            f"{cut}번은 루트다. 트리 전체가 지워지므로 답은 0이다.",
            draw.tree(parents, dict.fromkeys(parents, "muted") | {cut: "bad"}),
            draw.legend({"bad": "지울 노드", "muted": "함께 지워짐"}),
            step=last,
        )
        return
    # 앞의 n단계는 노드를 하나씩 부모의 목록에 넣는다.
    skipped, steps = steps[cut], steps[n:]
    key = draw.legend(
        {"solid": "센 리프 노드", "done": "합을 구함", "muted": "지워짐"}
    )
    yield Frame(
        f"{cut}번 노드를 지운다. 부모와 이어진 간선만 끊으면 된다.",
        draw.tree(parents, {cut: "bad"}, edge_tones={cut: "bad"}, notes={}),
        draw.legend({"bad": "지울 노드와 끊을 간선"}),
    )
    reached = {step["node"] for step in steps}
    gone = {node: "muted" for node in parents if node not in reached}
    tones, counts = dict(gone), dict[int, str]()
    yield Frame(
        f"{parents[cut]}번의 자식 목록에서 {cut}번을 뺐다. "
        "흐린 노드는 이제 루트에서 닿지 않는다.",
        draw.tree(parents, tones, edge_tones=gone, notes={}),
        key,
        step=skipped,
    )
    for step in steps:
        node = step["node"]
        below = step["children"][node]
        if len(below) == 1:
            caption = f"{node}번은 하나뿐인 자식의 값을 그대로 돌려준다."
        elif below:
            terms = " + ".join(counts[child] for child in below)
            caption = (
                f"{node}번은 자식들의 값을 더한다. {terms} = {step.value}."
            )
        elif node == parents[cut]:
            caption = f"{node}번은 하나뿐인 자식을 잃었다. 새 리프 노드다."
        else:
            caption = f"{node}번은 자식이 없는 리프 노드이므로 1을 돌려준다."
        tones[node] = "done" if below else "solid"
        counts[node] = str(step.value)
        picture = draw.tree(parents, tones, edge_tones=gone, notes=counts)
        yield Frame(caption, picture, key, step=step)
