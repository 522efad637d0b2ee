from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = (
    '["Enter u1 Bom", "Enter u2 Jun", "Leave u1", '
    '"Change u2 Bom", "Enter u1 Sol"]'
)


def two_passes(text: str = EXAMPLE) -> Iterator[Frame]:
    rows = [line.split() for line in gen.values(text)[0]]
    draw.require(
        len(rows) <= 6 and all(len(w) <= 6 for row in rows for w in row),
        "기록이 6개, 아이디와 닉네임이 6자 이하일 때만 그릴 수 있습니다.",
    )
    names = [""] * len(rows)
    steps = trace("solution.py", text, after=["name", "message"])
    for at, step in enumerate(steps):
        r, nickname = at % len(rows), step["nickname"]
        action, user = rows[r][:2]
        if step.name == "message":
            if action == "Change":
                names[r] = "없음"
                caption = "Change는 메시지를 남기지 않는다."
            else:
                names[r] = step["name"]
                caption = f"{user}의 마지막 닉네임으로 만든다. "
                caption += f"“{step['answer'][-1]}”"
        elif action == "Leave":
            caption = f"나가도 {user}의 닉네임은 그대로 둔다."
        elif any(row[1] == user for row in rows[:r]):
            caption = f"{user}의 닉네임을 덮어쓴다. 이제 {nickname[user]}."
        else:
            caption = f"처음 온 {user}의 닉네임을 저장한다."
        log = draw.grid(
            [[*row, ""][:3] + [name] for row, name in zip(rows, names)],
            {(r, c): "focus" for c in range(3 if at < len(rows) else 4)},
            col_labels=["동작", "아이디", "닉네임", "메시지"],
        )
        column = list(nickname).index(user)
        table = draw.array(
            nickname.values(),
            {column: "mark"},
            title="nickname",
            labels=nickname,
            cell=52,
        )
        turn = "첫째" if at < len(rows) else "둘째"
        yield Frame(f"{turn} 반복문. {caption}", log, table, step=step)
