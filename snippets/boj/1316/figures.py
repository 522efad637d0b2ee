from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3\nseed\nlevel\nx"


def scan(text: str = EXAMPLE) -> Iterator[Frame]:
    words = text.split()[1:]
    draw.require(
        max(map(len, words)) <= 12 and sum(map(len, words)) <= 40,
        "단어가 12자 이하이고 모두 합쳐 40자 이하일 때만 그릴 수 있습니다.",
    )
    key = draw.legend({"focus": "보는 글자", "bad": "떨어져 나온 글자"})
    for step in trace("solution.py", text, after=["same", "again", "first"]):
        word, i, count = step["word"], step["i"], step["count"]
        seen = [chr(97 + at) for at, on in enumerate(step["seen"]) if on]
        tones, found = {i: "focus"}, {}
        caption = f"{word}의 {i}번 글자 {word[i]}: "
        if step.name == "again":
            caption += "앞 글자와 다른데 이미 나왔다. 그룹 단어가 아니다."
            tones = {at: "bad" for at in range(i + 1) if word[at] == word[i]}
            found = {seen.index(word[i]): "bad"}
        else:
            if step.name == "same":
                caption += "앞 글자와 같으므로 넘어간다."
            else:
                caption += "처음 나왔으므로 seen에 표시한다."
            if i == len(word) - 1:
                caption += " 끝까지 왔으니 그룹 단어다."
                count += 1
        yield Frame(
            caption,
            draw.array(word, tones),
            draw.array(seen, found, title="seen에 표시한 글자", labels=()),
            draw.label(f"지금까지 그룹 단어 {count}개"),
            key,
            step=step,
        )
