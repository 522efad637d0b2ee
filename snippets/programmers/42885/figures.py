from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = "[90, 45, 110, 60, 70, 55]\n135"


def boarding(text: str = EXAMPLE) -> Iterator[Frame]:
    weights, limit = gen.values(text)
    draw.require(len(weights) <= 9, "9명 이하일 때만 그릴 수 있습니다.")
    key = draw.legend({"focus": "이번 보트", "muted": "떠난 사람"})
    steps = trace("solution.py", text, after=["prepare", "board"])
    for before, step in zip([steps[0], *steps], steps):
        people, left, right = step["people"], step["left"], step["right"]
        light, heavy = before["left"], before["right"]
        tones = {
            i: "muted" for i in range(len(people)) if not left <= i <= right
        }
        if step.name == "prepare":
            caption = "가벼운 순서로 정렬하고 양 끝에서 시작한다."
        else:
            tones[heavy] = "focus"
            pair = f"{people[light]} + {people[heavy]}"
            if light == heavy:
                caption = f"마지막 남은 {people[heavy]}kg이 혼자 탄다."
            elif left > light:
                tones[light] = "focus"
                caption = f"{pair} ≤ {limit}이므로 둘이 함께 탄다."
            else:
                caption = (
                    f"{pair} > {limit}이므로 {people[heavy]}kg은 혼자 탄다."
                )
        pointers = {"L": left, "R": right}
        if left > right:
            caption += f" 모두 떠났고 답은 {step['boats']}이다."
            pointers = {}
        yield Frame(
            caption,
            draw.array(people, tones, pointers=pointers, labels=()),
            draw.label(f"제한 {limit}kg, 보트 {step['boats']}척"),
            key,
            step=step,
        )
