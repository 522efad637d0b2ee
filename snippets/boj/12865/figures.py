from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4 8\n1 2\n3 5\n6 11\n4 7"


def rows() -> Iterator[Frame]:
    """물건 하나를 마칠 때마다의 best를 쌓으면 2차원 표가 된다."""
    table = [trace("solution.py", EXAMPLE, before="item")[0]["best"]]
    for i, step in enumerate(trace("solution.py", EXAMPLE, after="item"), 1):
        weight, value, limit = step["weight"], step["value"], step["limit"]
        above, row = table[-1], step["best"]
        table.append(row)
        rest, columns = limit - weight, range(limit + 1)
        blank = [[None] * len(row)] * (len(step["items"]) - i)
        tones = {(i, c): "done" for c in columns if row[c] > above[c]}
        tones |= {(i - 1, rest): "mark", (i - 1, limit): "mark"}
        picture = draw.grid(
            table + blank,
            tones | {(i, limit): "focus"},
            title="열: 한도 c, 행: (무게, 가치)",
            row_labels=["없음", *step["items"]],
            col_labels=columns,
            cell=30,
        )
        yield Frame(
            f"{i}번 물건(무게 {weight}, 가치 {value})의 행을 채운다. "
            f"한도 {limit}에서 담지 않으면 바로 위 칸을 그대로 쓰고, "
            f"담으면 윗줄의 {rest}열에 가치를 더한다.",
            picture,
            draw.label(
                f"max({above[limit]}, {above[rest]} + {value}) = {row[limit]}"
            ),
            draw.legend(
                {"focus": "구할 칸", "mark": "읽는 칸", "done": "커진 칸"}
            ),
        )


def sweep() -> Iterator[Frame]:
    steps = trace("solution.py", EXAMPLE, before="cell", after="cell")
    for old, step in zip(steps[::2], steps[1::2], strict=True):
        weight, value, c = step["weight"], step["value"], step["c"]
        if (weight, value) != step["items"][-1]:
            continue
        best, kept = step["best"], old["best"][c]
        tones = dict.fromkeys(range(c, len(best)), "done")
        tones |= {c - weight: "mark", c: "focus"}
        result = "담는 쪽이 커서 고친다" if best[c] > kept else "그대로 둔다"
        yield Frame(
            f"한도 {c}: 담지 않으면 {kept}, 담으면 {step['taken']}. {result}. "
            f"읽은 {c - weight}번 칸에는 이 물건이 아직 반영되지 않았다.",
            draw.array(
                best,
                tones,
                title=f"best (무게 {weight}, 가치 {value} 반영 중)",
                pointers={f"c−{weight}": c - weight, "c": c},
            ),
            draw.legend(
                {"mark": "읽는 칸", "focus": "고칠 칸", "done": "새 행의 값"}
            ),
        )
