from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments([[2, 6], [-4, 8], [-6, -2], [-2, 1], [4, 5], [7, 9]])


def road(routes: list[list[int]], row: int, cameras: list[int]) -> draw.Canvas:
    points = sorted({point for route in routes for point in route})
    names = [f"[{start}, {end}]" for start, end in routes]
    left, bottom = 20 + 7 * max(map(len, names)), 24 + 26 * len(routes)
    unit = (310 - left) / max(1, len(points) - 1)
    x = {point: left + unit * i for i, point in enumerate(points)}
    picture = draw.Canvas(336, bottom, f"구간 {routes}, 카메라 {cameras}.")
    for i, (start, end) in enumerate(routes):
        y = 24 + 26 * i
        tone = "done" if i < row else "focus" if i == row else "plain"
        picture.text(left - 14, y + 9, names[i], size=12, anchor="end")
        # 끝만 맞닿은 구간도 카메라의 선에 걸쳐 보이도록 조금 넓힌다.
        picture.rect(x[start] - 4, y, x[end] - x[start] + 8, 18, tone)
    for camera in cameras:
        picture.line([(x[camera], 18), (x[camera], bottom)], "mark", width=2)
        picture.text(x[camera], 8, camera, "mark", size=12)
    return picture


def cameras(text: str = EXAMPLE) -> Iterator[Frame]:
    [routes] = gen.values(text)
    draw.require(len(routes) <= 8, "차가 8대 이하일 때만 그릴 수 있습니다.")
    placed: list[int] = []
    for row, step in enumerate(trace("solution.py", text, after="consider")):
        camera = step["camera"]
        caption = f"{step['start']}에서 들어오는 차는 "
        if step["count"] == len(placed):
            caption += f"{camera}의 카메라를 지난다."
        else:
            if placed:
                caption += f"{placed[-1]}의 카메라를 지나지 않는다. "
            else:
                caption += "가장 먼저 나간다. "
            caption += f"나가는 지점 {camera}에 카메라를 놓는다."
            placed.append(camera)
        if row == len(routes) - 1:
            caption += f" 모두 {step['count']}대다."
        yield Frame(caption, road(step["routes"], row, placed), step=step)
