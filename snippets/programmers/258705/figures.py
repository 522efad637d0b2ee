from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace


def mountain(
    tops: list[int], tones: dict[tuple[int, int], str], side: int
) -> draw.Canvas:
    """칸은 (왼쪽부터의 순서, 층)이다. 얹은 삼각형이 1층이다."""
    half, height = side / 2, side * 0.87
    canvas = draw.Canvas(
        side * (len(tops) + 1) + 4,
        2 * height + 4,
        f"아래를 향한 삼각형이 {len(tops)}개인 산 모양.",
    )
    cells = [(x, 0) for x in range(2 * len(tops) + 1)]
    cells += [(2 * i + 1, 1) for i, top in enumerate(tops) if top]
    for x, floor in sorted(cells, key=lambda cell: cell in tones):
        left = 2 + x * half
        base, tip = 2 + (2 - floor) * height, 2 + (1 - floor) * height
        if x % 2 == 1 and floor == 0:
            base, tip = tip, base
        canvas.polygon(
            [(left, base), (left + side, base), (left + half, tip)],
            tones.get((x, floor), "plain"),
        )
    return canvas


def choices() -> Frame:
    [step] = trace("solution.py", "1\n[1]", after="advance")
    partners = {
        "혼자": (1, 0),
        "왼쪽과": (0, 0),
        "위와": (1, 1),
        "오른쪽과": (2, 0),
    }
    pictures = [
        draw.stack(
            mountain([1], {(1, 0): "focus", cell: "focus"}, 34),
            draw.label(name),
        )
        for name, cell in partners.items()
    ]
    return Frame(
        f"색칠한 부분이 ▽를 덮는 타일이다. {step['free']}가지는 오른쪽 △를 "
        f"남기고 {step['taken']}가지는 가져간다.",
        draw.beside(*pictures, gap=8),
    )


def ways(text: str = "3\n[1, 0, 1]") -> Iterator[Frame]:
    n, tops = gen.values(text)
    draw.require(n <= 6, "n이 6 이하일 때만 그릴 수 있습니다.")
    frees, takens = [1], [0]
    for i, step in enumerate(
        trace("solution.py", text, after=["advance", "total"])
    ):
        free, taken = frees[-1], takens[-1]
        if step.name == "total":
            caption = f"답은 {free} + {taken} = {step['answer']}가지다."
            tones = {}
        else:
            top = step["top"]
            caption = (
                f"위에 삼각형이 {'있다' if top else '없다'}. "
                f"free는 {free} × {2 + top} + {taken} × {1 + top} = "
                f"{step['free']}가지, taken은 {free} + {taken} = "
                f"{step['taken']}가지다."
            )
            frees.append(step["free"])
            takens.append(step["taken"])
            tones = {(2 * i + 1, 0): "focus"}
        blank = [""] * (n + 1 - len(frees))
        yield Frame(
            caption,
            mountain(tops, tones, 44),
            draw.grid(
                [[*frees, *blank], [*takens, *blank]],
                {(row, len(frees) - 1): "focus" for row in (0, 1)},
                title="덮은 ▽의 수에 따른 방법의 수",
                row_labels=["free", "taken"],
                col_labels=range(n + 1),
                cell=40,
            ),
            step=step,
        )
