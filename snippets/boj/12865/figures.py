from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "4 8\n1 2\n3 5\n6 11\n4 7"


def rows(text: str = EXAMPLE) -> Iterator[Frame]:
    n, limit = map(int, text.split()[:2])
    draw.require(
        n <= 6 and limit <= 9,
        "N이 6 이하, K가 9 이하일 때만 그릴 수 있습니다.",
    )
    for step in trace("solution.py", text, after="cell"):
        if step["c"] < limit:
            continue
        i, weight, value = step["i"], step["weight"], step["value"]
        above, row, rest = step["above"], step["row"], limit - weight
        columns = range(limit + 1)
        tones = {(i, c): "done" for c in columns if row[c] > above[c]}
        tones |= {(i - 1, limit): "mark", (i, limit): "focus"}
        caption = f"{i}번 물건(무게 {weight}, 가치 {value})의 행을 채운다. "
        if rest < 0:
            caption += "어느 한도에도 들어가지 않으므로 윗줄 그대로다."
            formula = f"{row[limit]}"
        else:
            tones[i - 1, rest] = "mark"
            caption += (
                f"한도 {limit}에서 담지 않으면 바로 위 칸을 그대로 쓰고, "
                f"담으면 윗줄의 {rest}열에 가치를 더한다."
            )
            formula = (
                f"max({above[limit]}, {above[rest]} + {value}) = {row[limit]}"
            )
        picture = draw.grid(
            step["dp"][: i + 1] + [[None] * len(row)] * (n - i),
            tones,
            title="열: 한도 c, 행: 새로 보는 물건",
            row_labels=["없음", *(f"{r}번" for r in range(1, n + 1))],
            col_labels=columns,
        )
        yield Frame(
            caption,
            picture,
            draw.label(f"dp[{i}][{limit}] = {formula}"),
            draw.legend(
                {"focus": "구할 칸", "mark": "읽는 칸", "done": "커진 칸"}
            ),
            step=step,
        )


def sweep() -> Iterator[Frame]:
    steps = trace("solution_one_row.py", EXAMPLE, before="cell", after="cell")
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
                pointers={f"c-{weight}": c - weight, "c": c},
            ),
            draw.legend(
                {"mark": "읽는 칸", "focus": "고칠 칸", "done": "새 행의 값"}
            ),
            step=step,
        )
