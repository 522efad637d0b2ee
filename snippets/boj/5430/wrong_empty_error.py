"""배열이 비어 있으면 R도 오류로 친다."""

from collections import deque


def run(commands: str, numbers: list[str]) -> str:
    items = deque(numbers)
    flipped = False
    for command in commands:
        if not items:
            return "error"
        elif command == "R":
            flipped = not flipped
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
        n = int(input())
        inside = input()[1:-1]
        numbers = inside.split(",") if n > 0 else []
        print(run(commands, numbers))


if __name__ == "__main__":
    main()
