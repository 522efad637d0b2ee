from collections.abc import Iterator

from haeseol import Frame, draw, trace


def digits(text: str = "4072") -> Iterator[Frame]:
    written = text.strip()
    for done, step in enumerate(trace("solution.py", text, after="digit")):
        at = len(written) - 1 - done
        tones = dict.fromkeys(range(at + 1, len(written)), "muted")
        caption = f"나머지 {written[at]}, 몫 {step['n']}. "
        if step["n"] > 0:
            caption += "나머지를 더하고 몫을 n에 저장한다."
        else:
            caption += f"몫이 0이라 마지막 자리다. 답은 {step['total']}이다."
        yield Frame(
            f"{written[: at + 1]} ÷ 10은 {caption}",
            draw.array(written, tones | {at: "focus"}, labels=()),
            draw.label(f"n = {step['n']}, total = {step['total']}"),
            draw.legend(
                {"focus": "방금 더한 자리", "muted": "앞서 더한 자리"}
            ),
            step=step,
        )
