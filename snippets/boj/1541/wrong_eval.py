"""묶음을 eval로 계산한다."""


def add_up(group: str) -> int:
    return int(eval(group))


def smallest(expression: str) -> int:
    groups = expression.split("-")
    answer = add_up(groups[0])
    for group in groups[1:]:
        answer -= add_up(group)
    return answer


def main() -> None:
    print(smallest(input()))


if __name__ == "__main__":
    main()
