"""R이 나올 때마다 실제로 뒤집는다."""

from collections import deque


def run(commands: str, numbers: list[str]) -> str:
    items = deque(numbers)
    for command in commands:
        if command == "R":
            items.reverse()
        elif not items:
            return "error"
        else:
            items.popleft()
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
