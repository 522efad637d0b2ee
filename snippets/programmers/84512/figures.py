from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = '"EAI"'
VOWELS = "AEIOU"
COLUMN, ROW, BOX = 66, 66, 40


def tree(word: str, words: list[str], depth: int) -> draw.Canvas:
    """word의 앞 depth글자에 이르기까지, 호출마다 갈라지는 다섯 호출."""
    alt = f"빈 문자열에서 {word[:depth]}까지 내려가는 호출."
    picture = draw.Canvas(5 * COLUMN, 26 + ROW * len(word), alt)
    parent = 2.5 * COLUMN
    picture.rect(parent - 38, 2, 76, 22, "mark", label="빈 문자열", size=12)
    for level in range(depth):
        y = 24 + ROW * level
        for i, vowel in enumerate(VOWELS):
            x, child = COLUMN * (i + 0.5), word[:level] + vowel
            fork = [(parent, y), (parent, y + 13), (x, y + 13), (x, y + 26)]
            picture.line(fork, width=1)
            tone = "mark" if word.startswith(child) else "plain"
            tone = "focus" if child == word[:depth] else tone
            picture.rect(x - 30, y + 26, 60, BOX, tone)
            picture.text(x, y + 38, child, size=12)
            picture.text(x, y + 55, words.index(child), size=12)
        parent = COLUMN * (VOWELS.index(word[level]) + 0.5)
    return picture


def branches(text: str = EXAMPLE) -> Iterator[Frame]:
    [word] = gen.values(text)
    [step] = trace("solution.py", text, returns="solution")
    words = step["words"]
    for depth in range(1, len(word) + 1):
        parent, child = word[: depth - 1], word[:depth]
        start, index = words.index(parent), words.index(child)
        caption = f'collect("{parent}")의 다섯 호출. '
        if index == start + 1:
            caption += f"첫 호출이 {child}를 바로 다음인 {index}번에 저장한다."
        else:
            caption += (
                f"앞선 호출이 단어 {index - start - 1}개를 저장한 뒤에 "
                f"{child}가 {index}번에 들어간다."
            )
        if child == word:
            caption += " 찾던 단어다."
        yield Frame(caption, tree(word, words, depth))
