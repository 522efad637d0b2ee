from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "9\n14 3 21 8 -2 17 30 5 11\n2\n17 4"


def searching(text: str = EXAMPLE) -> Iterator[Frame]:
    _, row, m, _ = text.strip().split("\n")
    words = row.split()
    cell = max(28, 6 + 7 * max(map(len, words)))
    draw.require(int(m) <= 6, "M이 6 이하일 때만 그릴 수 있습니다.")
    draw.require(
        cell * len(words) <= 310,
        "수가 많거나 길어서 배열을 한 줄에 그릴 수 없습니다.",
    )
    key = {"focus": "가운데", "bad": "함께 버림", "muted": "앞에서 버림"}
    steps = trace("solution.py", text, before="narrow", returns="contains")
    for step in steps:
        a, x, low, high = (step[name] for name in ("a", "x", "low", "high"))
        tones = {i: "muted" for i in range(len(a)) if not low <= i <= high}
        pointers = {"low": low, "high": high}
        if step.event == "return":
            if step.value:
                continue
            caption = "low가 high를 넘어 남은 칸이 없다. 0을 출력한다."
        else:
            mid = step["mid"]
            if a[mid] == x:
                caption = f"{mid}번 칸의 값이 {x}이다. 1을 출력한다."
            elif a[mid] < x:
                caption = f"{a[mid]} < {x}이므로 {mid}번 칸까지 버린다."
                tones |= dict.fromkeys(range(low, mid), "bad")
            else:
                caption = f"{a[mid]} > {x}이므로 {mid}번 칸부터 버린다."
                tones |= dict.fromkeys(range(mid + 1, high + 1), "bad")
            tones[mid] = "focus"
            pointers = {"low": low, "mid": mid, "high": high}
        cells = draw.array(
            a, tones, title=f"찾는 수 x = {x}", pointers=pointers, cell=cell
        )
        # 배열 밖에 선 포인터의 이름이 잘리지 않게 양옆을 띄운다.
        picture = draw.Canvas(cells.width + 16, cells.height)
        picture.place(cells, 8, 0)
        yield Frame(caption, picture, draw.legend(key), step=step)
