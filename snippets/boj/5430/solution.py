"""AC: 배열을 뒤집는 대신 어느 쪽이 앞인지만 기억한다."""

from collections import deque


def run(commands: str, numbers: list[str]) -> str:
    items = deque(numbers)
    # 참이면 덱의 오른쪽 끝이 배열의 앞이다.
    # --8<-- [start:begin]
    flipped = False
    # --8<-- [end:begin]
    for command in commands:
        if command == "R":
            # --8<-- [start:flip]
            flipped = not flipped
            # --8<-- [end:flip]
        elif not items:
            # --8<-- [start:error]
            return "error"
            # --8<-- [end:error]
        elif flipped:
            # --8<-- [start:right]
            items.pop()
            # --8<-- [end:right]
        else:
            # --8<-- [start:left]
            items.popleft()
            # --8<-- [end:left]
    # --8<-- [start:output]
    # 미뤄 둔 뒤집기는 마지막에 한 번만 한다.
    if flipped:
        items.reverse()
    return "[" + ",".join(items) + "]"
    # --8<-- [end:output]


def main() -> None:
    for _ in range(int(input())):
        commands = input()
        n = int(input())
        inside = input()[1:-1]
        # 빈 문자열을 split하면 []가 아니라 [""]이 된다.
        numbers = inside.split(",") if n > 0 else []
        print(run(commands, numbers))


if __name__ == "__main__":
    main()
