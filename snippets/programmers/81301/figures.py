import re
from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

PER_ROW = 5


def replacing(text: str = '"sixzero4sixtwo"') -> Iterator[Frame]:
    [given] = gen.values(text)
    steps = trace("solution.py", text, after="replace")
    piece = "|".join(["[0-9]", *(step["word"] for step in steps)])

    def picture(s: str, changed: list[int]) -> draw.Canvas:
        parts = re.findall(piece, s)
        rows = [parts[i : i + PER_ROW] for i in range(0, len(parts), PER_ROW)]
        tones = {divmod(i, PER_ROW): "focus" for i in changed}
        return draw.grid(rows, tones, cell=50)

    yield Frame("처음 받은 문자열이다.", picture(given, []))
    before = given
    for step in steps:
        if step["s"] == before:
            continue
        word = step["word"]
        parts = re.findall(piece, before)
        changed = [i for i, part in enumerate(parts) if part == word]
        before = step["s"]
        caption = f"{word} {len(changed)}개를 숫자로 바꾼다."
        if before.isdigit():
            caption += f" 숫자만 남았으므로 답은 {before}이다."
        yield Frame(caption, picture(before, changed), step=step)
