"""수의 순서가 아니라 출력할 문자열을 뒤집는다."""

from collections import deque


def run(commands: str, numbers: list[str]) -> str:
    items = deque(numbers)
    flipped = False
    for command in commands:
        if command == "R":
            flipped = not flipped
        elif not items:
            return "error"
        elif flipped:
            items.pop()
        else:
            items.popleft()
    if flipped:
        return "[" + ",".join(items)[::-1] + "]"
    return "[" + ",".join(items) + "]"


def main() -> None:
    for _ in range(int(input())):
        commands = input()
        n = int(input())
        inside = input()[1:-1]
        numbers = inside.split(",") if n > 0 else []
        print(run(commands, numbers))


if __name__ == "__main__":
    main()
