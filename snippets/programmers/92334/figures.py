from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    ["sol", "jun", "mina", "hoo"],
    ["sol jun", "jun sol", "mina jun", "jun sol", "sol mina"],
    2,
)


def reports(text: str = EXAMPLE) -> Iterator[Frame]:
    users, report, k = gen.values(text)
    draw.require(
        len(users) <= 5 and len(report) <= 20 and max(map(len, users)) <= 5,
        "5글자 이하의 ID 5개, 신고 20개까지만 그릴 수 있습니다.",
    )
    seen = set()
    for step in trace("solution.py", text, after=["collect", "mail"]):
        reporters, target = step["reporters"], step["target"]
        row, senders = users.index(target), reporters[target]
        if step.name == "collect":
            caption = f'신고 "{step["line"]}". ' + (
                "이미 집합에 있으므로 바뀌는 것이 없다."
                if step["line"] in seen
                else f"{target}의 집합에 신고한 사람을 넣는다."
            )
            seen.add(step["line"])
            tones = {(row, users.index(step["sender"])): "focus"}
        else:
            caption = f"{target}의 집합에는 {len(senders)}명이 있다. " + (
                f"{k}명 이상이므로 이들에게 메일을 보낸다."
                if len(senders) >= k
                else f"{k}명이 안 되므로 메일을 보내지 않는다."
            )
            tones = {(row, c): "focus" for c in range(len(users))}
        marks = [
            ["●" if a in reporters[b] else "" for a in users] for b in users
        ]
        yield Frame(
            caption,
            draw.grid(
                [*marks, [step["mails"][user] for user in users]],
                tones | {(len(users), c): "mark" for c in range(len(users))},
                row_labels=[*users, "메일 수"],
                col_labels=users,
                cell=42,
            ),
            step=step,
        )
