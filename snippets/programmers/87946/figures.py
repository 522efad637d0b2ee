from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "50\n[[30, 30], [50, 10], [20, 5]]"
NAMES = "ABCDE"
KEY = {"focus": "지금", "mark": "들어간 곳", "bad": "피로도 부족"}


def orders(text: str = EXAMPLE) -> Iterator[Frame]:
    _, dungeons = gen.values(text)
    draw.require(
        len(dungeons) <= 5, "던전이 5개 이하일 때만 그릴 수 있습니다."
    )
    steps = trace("solution.py", text, after="record")
    draw.require(len(steps) <= 16, "호출이 16번 이하일 때만 그릴 수 있습니다.")
    # 호출마다, 그때까지 들어간 던전의 이름을 이은 문자열.
    paths, path = [], ""
    for step in steps:
        path = path[: max(0, step["count"] - 1)]
        entered = [NAMES[i] for i, used in enumerate(step["used"]) if used]
        path += "".join(name for name in entered if name not in path)
        paths.append(path)
    for index, (path, step) in enumerate(zip(paths, steps)):
        stamina = step["stamina"]
        states = {}
        for i, (need, _) in enumerate(dungeons):
            if NAMES[i] in path:
                states[i] = "mark"
            elif stamina < need:
                states[i] = "bad"
        caption = f"{' → '.join(path) or '출발'}: 남은 피로도는 {stamina}. "
        if len(path) == len(dungeons):
            caption += "던전을 모두 돌았다."
        elif len(states) == len(dungeons):
            caption += "들어갈 곳이 없어 돌아간다."
        else:
            caption += (
                f"들어갈 수 있는 던전은 {len(dungeons) - len(states)}개다."
            )
        tones = dict.fromkeys(paths[index:], "muted")
        tones |= {path[:i]: "mark" for i in range(len(path))}
        yield Frame(
            caption,
            draw.beside(
                draw.tree(
                    {p: p[:-1] for p in paths},
                    tones | {path: "focus"},
                    labels={p: p[-1:] or "출발" for p in paths},
                ),
                draw.stack(
                    draw.grid(
                        dungeons,
                        {(i, c): t for i, t in states.items() for c in (0, 1)},
                        row_labels=NAMES[: len(dungeons)],
                        col_labels=["필요", "소모"],
                    ),
                    draw.label(f"best = {step['best']}"),
                ),
            ),
            draw.legend(KEY),
            step=step,
        )
