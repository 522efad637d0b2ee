"""명령마다 리스트를 실제로 뒤집고 앞을 지운다."""

import json


def main() -> None:
    for _ in range(int(input())):
        commands, n, numbers = input(), int(input()), json.loads(input())
        if commands.count("D") > n:
            print("error")
            continue
        for command in commands:
            numbers = numbers[::-1] if command == "R" else numbers[1:]
        print(str(numbers).replace(" ", ""))


if __name__ == "__main__":
    main()
