"""첫 수만 더하고 나머지는 모두 뺀다."""


def add_up(group: str) -> int:
    return sum(map(int, group.split("+")))


def smallest(expression: str) -> int:
    groups = expression.replace("+", "-").split("-")
    answer = add_up(groups[0])
    for group in groups[1:]:
        answer -= add_up(group)
    return answer


def main() -> None:
    print(smallest(input()))


if __name__ == "__main__":
    main()
