from collections.abc import Iterator
from itertools import combinations

from haeseol import Frame, draw, trace


def closing_in() -> Iterator[Frame]:
    for step in trace("template.py", "1 3 4 6 9 11\n13 3", before="compare"):
        a, left, right = step["a"], step["left"], step["right"]
        total, target, side = step["total"], step["target"], range(len(a))
        pairs = list(combinations(side, 2))
        tones = {(i, j): "muted" for i, j in pairs if i < left or j > right}
        alive = [pair for pair in pairs if pair not in tones]
        if total < target:
            why = "가장 큰 짝으로도 모자라니 이 행을 버리고 left를 옮긴다."
            tones |= {(i, j): "bad" for i, j in alive if i == left}
        elif total > target:
            why = "가장 작은 짝으로도 넘치니 이 열을 버리고 right를 옮긴다."
            tones |= {(i, j): "bad" for i, j in alive if j == right}
        else:
            why = "찾는 합이다."
        tones[left, right] = "focus"
        yield Frame(
            f"합은 {a[left]} + {a[right]} = {total}. {why}",
            draw.array(a, pointers={"left": left, "right": right}, labels=()),
            draw.grid(
                [
                    [a[i] + a[j] if i < j else None for j in side[1:]]
                    for i in side[:-1]
                ],
                {(i, j - 1): tone for (i, j), tone in tones.items()},
                title="행은 a[left], 열은 a[right]",
                row_labels=a[:-1],
                col_labels=a[1:],
            ),
            draw.legend(
                {"focus": "지금", "bad": "함께 버림", "muted": "버린 쌍"}
            ),
            step=step,
        )


def sliding() -> Iterator[Frame]:
    before = 0
    for step in trace("template.py", "5 2 7 2 4 5 9 4\n0 3", after="slide"):
        a, left, right = step["a"], step["left"], step["right"]
        why = (
            f"같은 값이 빠질 때까지 왼쪽에서 {left - before}개를 버린다."
            if left > before
            else "구간에 없는 값이라 그대로 늘어난다."
        )
        tones = dict.fromkeys(range(before), "muted")
        tones |= dict.fromkeys(range(before, left), "bad")
        tones |= dict.fromkeys(range(left, right + 1), "focus")
        before = left
        # 두 포인터가 겹치는 장면에서도 높이가 같도록 이름을 합친다.
        ends = {"L, R": left} if left == right else {"L": left, "R": right}
        yield Frame(
            f"x = {step['x']}: {why}",
            draw.array(a, tones, pointers=ends),
            draw.legend(
                {"focus": "구간", "bad": "방금 버림", "muted": "버림"}
            ),
            draw.label(f"길이 {right - left + 1}, best = {step['best']}"),
            step=step,
        )
