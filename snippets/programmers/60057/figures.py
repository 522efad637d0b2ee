from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = '"nanananoo"'


def cutting(text: str = EXAMPLE) -> Iterator[Frame]:
    [s] = gen.values(text)
    draw.require(len(s) <= 14, "14자 이하일 때만 그릴 수 있습니다.")
    first, *steps = trace(
        "solution.py", text, calls="run_cost", after=["start", "keep"]
    )
    key = draw.legend({"focus": "연달아 나온 같은 조각"})
    yield Frame(
        f"압축하지 않으면 {len(s)}자다. 이 길이를 best로 삼고 시작한다.",
        draw.array(s, labels=(), cell=20),
        draw.label(f"best = {len(s)}"),
        step=first,
    )
    runs: list[tuple[str, int]] = []
    best = first["best"]
    for step in steps:
        if step.event == "call":
            runs.append((step["piece"], step["count"]))
            continue
        pieces = [
            draw.array(
                piece,
                dict.fromkeys(range(len(piece) * (count > 1)), "focus"),
                labels=(),
                cell=18,
            )
            for piece, count in runs
            for _ in range(count)
        ]
        written = "".join(f"{c}{p}" if c > 1 else p for p, c in runs)
        shorter = step["best"] < best
        outcome = "지금까지 가장 짧다" if shorter else "best는 그대로다"
        best, runs = step["best"], []
        yield Frame(
            f"{step['size']}자씩 잘라 압축하면 {step['length']}자다. "
            f"{outcome}.",
            draw.beside(*pieces, gap=6),
            draw.label(f"→ {written}", size=15),
            draw.label(f"best = {best}"),
            key,
            step=step,
        )
