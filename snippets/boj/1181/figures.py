from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "6\ntea\napple\nox\ntea\negg\nfig"


def table(words: list[str], tones: dict[int, str]) -> draw.Canvas:
    alt = f"위에서부터 {', '.join(words)}."
    picture = draw.Canvas(220, 20 + 26 * len(words), alt)
    picture.text(25, 8, "길이", "muted", size=11)
    picture.text(137, 8, "단어", "muted", size=11)
    for i, word in enumerate(words):
        y, tone = 20 + 26 * i, tones.get(i, "plain")
        picture.rect(0, y, 50, 23, tone, label=len(word))
        picture.rect(54, y, 166, 23, tone, label=word)
    return picture


def arranging(text: str = EXAMPLE) -> Iterator[Frame]:
    given = text.split()[1:]
    draw.require(
        len(given) <= 9 and max(map(len, given)) <= 12,
        "12자 이하의 단어가 9개 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend({"done": "출력할 단어", "bad": "버린 중복"})
    tones: dict[int, str] = {}
    kept = 0
    for step in trace("solution.py", text, after=["read", "sort", "keep"]):
        words = step["words"]
        if step.name == "read":
            caption = "입력에 적힌 순서다."
        elif step.name == "sort":
            caption = "짧은 것부터, 길이가 같으면 사전순으로 정렬했다."
        else:
            i, added = step["i"], len(step["result"]) > kept
            kept += added
            tones[i] = "done" if added else "bad"
            caption = f"{words[i]}: "
            if i == 0:
                caption += "첫 단어이므로 남긴다."
            elif added:
                caption += "바로 앞 단어와 다르므로 남긴다."
            else:
                caption += "바로 앞 단어와 같으므로 버린다."
        yield Frame(caption, table(words, tones), key, step=step)
