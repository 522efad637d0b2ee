from collections.abc import Iterator
from itertools import product

from haeseol import Frame, Table, draw, trace

EXAMPLE = "3 4 6"
NAMES = ["왼쪽 위", "오른쪽 위", "왼쪽 아래", "오른쪽 아래"]


def numbered(n: int) -> dict[tuple[int, int], int]:
    """칸마다 풀이를 실행해서 얻은 번호."""
    orders = {}
    for r, c in product(range(2**n), repeat=2):
        [step] = trace("solution.py", f"{n} {r} {c}", returns="visit_order")
        orders[r, c] = step.value
    return orders


def z_path() -> Iterator[Frame]:
    for n in (1, 2, 3):
        orders, side = numbered(n), range(2**n)
        cells, area = sorted(orders, key=orders.__getitem__), 4 ** (n - 1)
        corners = zip(cells[::area], cells[area - 1 :: area], strict=True)
        picture = draw.grid(
            [[orders[r, c] for c in side] for r in side],
            row_labels=side,
            col_labels=side,
            boxes=[(first, last, "solid") for first, last in corners],
            # N = 3에서는 화살표가 번호를 가린다.
            arrows=zip(cells, cells[1:]) if n < 3 else (),
            cell=min(64, 256 / 2**n),
        )
        caption = f"N = {n}: 사분면마다 연속한 번호가 {area}개씩 들어 있다."
        if n == 1:
            caption = "N = 1: 네 칸을 Z 모양으로 잇는다."
        yield Frame(caption, picture)


def descent(text: str = EXAMPLE) -> Iterator[Frame]:
    n = int(text.split()[0])
    draw.require(n <= 3, "N이 3 이하일 때만 그릴 수 있습니다.")
    orders, side = numbered(n), range(2**n)
    for step in trace("solution.py", text, calls="visit_order", after="pick"):
        if step.event == "call":
            target, skipped, area = (step["r"], step["c"]), 0, len(orders)
            total = "건너뛴 칸: 0"
            caption = f"{target[0]}행 {target[1]}열의 번호를 찾는다."
        else:
            quadrant, half = step["quadrant"], step["half"]
            area = half * half
            total = f"건너뛴 칸: {skipped} + {quadrant} × {area}"
            skipped = step["skipped"]
            total += f" = {skipped}"
            caption = f"{NAMES[quadrant]}({quadrant}번) 사분면만 남겼다. "
            if half > 1:
                inside = step["r"] % half, step["c"] % half
                caption += f"그 안에서 목표는 {inside} 칸이다."
            else:
                caption += f"한 칸뿐이므로 목표는 {skipped}번이다."
        # 번호를 알게 된 칸만 적는다.
        known = {
            cell: order
            for cell, order in orders.items()
            if order < skipped + (area == 1)
        }
        left = [cell for cell in orders if 0 <= orders[cell] - skipped < area]
        picture = draw.grid(
            [[known.get((r, c)) for c in side] for r in side],
            dict.fromkeys(known, "done") | {target: "focus"},
            row_labels=side,
            col_labels=side,
            boxes=[(min(left), max(left), "solid")],
            cell=28,
        )
        key = draw.legend({"focus": "목표", "done": "건너뛴 칸"})
        yield Frame(caption, picture, key, draw.label(total), step=step)


def descent_table() -> Table:
    columns = ["half", "r", "c", "quadrant", "skipped"]
    steps = trace("solution.py", EXAMPLE, after="pick")
    return Table(columns, [[step[name] for name in columns] for step in steps])


def interleaved() -> Iterator[Frame]:
    for step in trace("solution_bits.py", EXAMPLE, after="place"):
        n, i, r, c, order = (step[x] for x in ("n", "i", "r", "c", "order"))
        tones = dict.fromkeys(range(2 * i), "muted")
        tones |= {2 * i + 1: "focus", 2 * i: "mark"}
        yield Frame(
            f"r의 {i}번 비트는 답의 {2 * i + 1}번 자리로, "
            f"c의 {i}번 비트는 {2 * i}번 자리로 간다.",
            draw.beside(
                draw.bits(r, n, {i: "focus"}, title=f"r = {r}"),
                draw.bits(c, n, {i: "mark"}, title=f"c = {c}"),
                gap=40,
            ),
            draw.bits(order, 2 * n, tones, title=f"order = {order}"),
            step=step,
        )
