from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\nA D B\nB E C\nC . .\nD . F\nE . .\nF . ."
ORDERS = ["preorder", "inorder", "postorder"]


def joining(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 9, "N이 9 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, returns=ORDERS)
    found = {(step.name, step["node"]): step.value for step in steps}
    tree = steps[0]["tree"]
    joins = [s for s in steps if s.name == "inorder" and s["node"] != "."]
    # 중위 순회의 차례를 가로 위치로 삼으면 왼쪽 자식이 왼쪽에 놓인다.
    across = found["inorder", "A"]
    places = {
        s["node"]: (36 * across.index(s["node"]), 42 * s.depth) for s in joins
    }
    edges = [(v, w) for v in tree for w in tree[v] if w != "."]
    key = draw.legend({"focus": "자기", "mark": "왼쪽", "done": "오른쪽"})
    for step in joins:
        node = step["node"]
        left, right = (found["preorder", child] for child in tree[node])
        tones = dict.fromkeys(left, "mark") | dict.fromkeys(right, "done")
        tones[node] = "focus"
        rows = [found[order, node] for order in ORDERS]
        if left and right:
            caption = "전위에서 맨 앞, 중위에서 사이, 후위에서 맨 뒤다."
        elif left:
            caption = "오른쪽이 비어 있어 중위 순회에서도 맨 뒤에 놓인다."
        elif right:
            caption = "왼쪽이 비어 있어 중위 순회에서도 맨 앞에 놓인다."
        else:
            caption = "자식이 없어 세 결과가 모두 자기 글자뿐이다."
        table = draw.grid(
            rows,
            {
                (r, c): tones[letter]
                for r, row in enumerate(rows)
                for c, letter in enumerate(row)
            },
            row_labels=["전위", "중위", "후위"],
            cell=26,
        )
        picture = draw.graph(places, edges, tones)
        yield Frame(f"{node} 노드는 {caption}", picture, table, key, step=step)
