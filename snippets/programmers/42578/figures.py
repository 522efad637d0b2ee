from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = (
    '[["tee", "top"], ["cap", "hat"], ["knit", "top"], '
    '["beret", "hat"], ["shirt", "top"]]'
)


def choices(text: str = EXAMPLE) -> Iterator[Frame]:
    [clothes] = gen.values(text)
    kinds = list(dict.fromkeys(kind for _, kind in clothes))
    draw.require(
        len(clothes) <= 8 and len(kinds) <= 5,
        "옷이 8벌, 종류가 5가지 이하일 때만 그릴 수 있습니다.",
    )
    draw.require(
        all(len(word) <= 5 for item in clothes for word in item),
        "이름과 종류가 5자 이하일 때만 그릴 수 있습니다.",
    )
    columns: dict[str, list[str]] = {kind: [] for kind in kinds}
    steps = trace("solution.py", text, after=["count", "multiply", "answer"])
    for at, step in enumerate(steps):
        if step.name == "count":
            name, kind = clothes[at]
            columns[kind].append(name)
            tones = {(len(columns[kind]) - 1, kinds.index(kind)): "focus"}
            caption = f"이번 옷은 {name}. {kind} 종류가 "
            caption += f"{step['count'][kind]}벌이 된다."
        elif step.name == "multiply":
            c, n, ways = at - len(clothes), step["n"], step["ways"]
            columns[kinds[c]].append("안 입음")
            tones = {(r, c): "focus" for r in range(n + 1)}
            caption = (
                f"{kinds[c]} 종류의 선택은 안 입는 것까지 {n + 1}가지다. "
                f"여기까지 {ways // (n + 1)} × {n + 1} = {ways}가지다."
            )
        else:
            tones = {
                (len(column) - 1, c): "bad"
                for c, column in enumerate(columns.values())
            }
            caption = (
                f"{step['ways']}가지에서 '안 입음'만 고른 한 가지를 빼면 "
                f"{step['ways'] - 1}가지다."
            )
        height = 1 + max(steps[-1]["count"].values())
        rows = [
            [(column + [""] * height)[r] for column in columns.values()]
            for r in range(height)
        ]
        table = draw.grid(rows, tones, col_labels=kinds)
        yield Frame(caption, table, step=step)
