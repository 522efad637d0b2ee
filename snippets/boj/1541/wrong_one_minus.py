"""빼기가 꼭 하나 있다고 생각한다."""


def add_up(group: str) -> int:
    return sum(map(int, group.split("+")))


def smallest(expression: str) -> int:
    groups = expression.split("-")
    return add_up(groups[0]) - add_up(groups[1])


def main() -> None:
    print(smallest(input()))


if __name__ == "__main__":
    main()
