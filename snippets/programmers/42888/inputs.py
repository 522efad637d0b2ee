from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from haeseol import Reader, gen

COUNT, LENGTH = 100_000, 10
WORD = r"[A-Za-z0-9]{1,10}"


def word(rng: Random) -> str:
    if rng.random() < 0.05:
        # 줄 전체에서 명령어를 찾는 풀이는 이런 이름에 속는다.
        return rng.choice(["Enter", "Leave", "Change"])
    length = rng.choice([1, 1, 2, 3, LENGTH])
    return gen.word(rng, "aAbB1", length)


def generate(rng: Random, size: int) -> str:
    users = [word(rng) for _ in range(rng.randint(1, 1 + size // 3))]
    inside: set[str] = set()
    record = []
    for _ in range(rng.randint(1, size)):
        user = rng.choice(users)
        if user not in inside:
            inside.add(user)
            record.append(f"Enter {user} {word(rng)}")
        elif rng.random() < 0.5:
            inside.remove(user)
            record.append(f"Leave {user}")
        else:
            record.append(f"Change {user} {word(rng)}")
    return gen.arguments(record)


def largest(rng: Random) -> Iterator[str]:
    # 사람과 메시지가 가장 많은 입력과, 한 사람이 닉네임을 계속 바꾸는 입력.
    names = [
        gen.word(rng, ascii_letters + digits, LENGTH) for _ in range(COUNT)
    ]
    yield gen.arguments([f"Enter {name} {name[::-1]}" for name in names])
    record = []
    for name in names[: COUNT // 2]:
        record += [f"Enter {names[0]} {name}", f"Leave {names[0]}"]
    yield gen.arguments(record)


def validate(text: str) -> None:
    with Reader(text) as read:
        record = read.strings(
            (1, COUNT),
            rf"(Enter|Change) {WORD} {WORD}|Leave {WORD}",
            "Enter 아이디 닉네임, Change 아이디 닉네임, Leave 아이디 가운데 "
            "하나(아이디와 닉네임은 영문자와 숫자 1~10자)",
        )
        inside: set[str] = set()
        for line in record:
            action, user = line.split()[:2]
            read.require(
                (user in inside) != (action == "Enter"),
                "방 밖의 사람은 Enter만, 방 안의 사람은 Leave와 Change만 "
                "할 수 있습니다.",
            )
            if action == "Leave":
                inside.remove(user)
            else:
                inside.add(user)
