from collections.abc import Iterator
from math import perm

from haeseol import Frame, draw, trace

EXAMPLE = "3 3"
ORDINALS = ["첫", "둘째", "셋째"]  # 수열이 12개 이하면 M은 3 이하다.


def choices(text: str = EXAMPLE) -> Iterator[Frame]:
    n, m = map(int, text.split())
    draw.require(perm(n, m) <= 12, "수열이 12개 이하일 때만 그릴 수 있습니다.")
    steps = trace("solution.py", text, before="record")
    paths = [tuple(step["path"]) for step in steps]
    parents = {path: path[:-1] for path in paths}
    labels = {path: path[-1] if path else "" for path in paths}
    previous: tuple[int, ...] = ()
    for at, (step, path) in enumerate(zip(steps, paths)):
        if len(path) < m:
            continue
        told = "자리마다 안 쓴 수 가운데 가장 작은 것을 고른다."
        if previous:
            kept = next(i for i in range(m) if path[i] != previous[i])
            told = (
                f"뒤에서 {m - kept}개를 되돌리고, "
                f"{ORDINALS[kept]} 자리에 다음 후보를 놓아 다시 채운다."
            )
        previous = path
        lit = {path[: i + 1]: "focus" for i in range(m)}
        tones = dict.fromkeys(paths[:at], "done") | {(): "plain"}
        tones |= dict.fromkeys(paths[at:], "muted") | lit
        yield Frame(
            f"{told} 완성한 수열은 {list(path)}이다.",
            draw.tree(parents, tones, labels=labels, edge_tones=lit),
            draw.legend(
                {"focus": "path", "done": "되돌린 선택", "muted": "안 간 곳"}
            ),
            step=step,
        )
