"""빈 배열도 쉼표로 나눈다."""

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
        items.reverse()
    return "[" + ",".join(items) + "]"


def main() -> None:
    for _ in range(int(input())):
        commands = input()
        input()
        inside = input()[1:-1]
        numbers = inside.split(",")
        print(run(commands, numbers))


if __name__ == "__main__":
    main()
