import math
from collections.abc import Iterator
from itertools import combinations

from haeseol import Frame, draw, gen, trace

EXAMPLE = '"pan"\n"bit"\n["pin", "pit", "bit", "bat", "mat", "man"]'


def search(text: str = EXAMPLE) -> Iterator[Frame]:
    begin, target, words = gen.values(text)
    nodes = list(dict.fromkeys([begin, *words]))
    draw.require(
        len(nodes) <= 7 and len(begin) <= 6,
        "begin까지 단어가 7개 이하이고 6글자 이하일 때만 그릴 수 있습니다.",
    )
    turn = math.tau / len(nodes)
    places = {
        word: (120 * math.sin(turn * i), -80 * math.cos(turn * i))
        for i, word in enumerate(nodes)
    }
    edges = [
        (a, b)
        for a, b in combinations(nodes, 2)
        if sum(x != y for x, y in zip(a, b)) == 1
    ]
    key = draw.legend(
        {"focus": "꺼낸 단어", "mark": "큐에 든 단어", "done": "끝난 단어"}
    )
    known: list[str] = []
    for step in trace("solution.py", text, after=["begin", "visit"]):
        dist, queue = step["dist"], list(step["queue"])
        added = [word for word in dist if word not in known]
        known += added
        tones = dict.fromkeys(dist, "done") | dict.fromkeys(queue, "mark")
        caption = f"{begin}의 거리를 0으로 적고 큐에 넣는다."
        if step.name == "visit":
            word = step["word"]
            tones[word] = "focus"
            caption = f"꺼낸 단어는 {word}. "
            if word == target:
                caption += f"목표이므로 답은 {dist[word]}이다."
            elif added:
                caption += f"처음 닿는 이웃 {', '.join(added)}의 거리는 "
                caption += f"{dist[word] + 1}이다. 큐의 뒤에 넣는다."
            elif queue:
                caption += "새로 넣을 이웃이 없다."
            else:
                caption += f"{target}에 닿지 못하고 큐가 비어 답은 0이다."
        labels = {word: f"{word} {dist.get(word, '?')}" for word in nodes}
        yield Frame(
            caption,
            draw.graph(places, edges, tones, labels=labels),
            draw.label(f"큐: {', '.join(queue) or '비었음'}"),
            key,
            step=step,
        )
