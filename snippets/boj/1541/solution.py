"""잃어버린 괄호: 첫 빼기 뒤의 수는 모두 뺀다."""


def add_up(group: str) -> int:
    # int는 "007"도 7로 읽는다.
    return sum(map(int, group.split("+")))


def smallest(expression: str) -> int:
    groups = expression.split("-")
    # --8<-- [start:first]
    # 첫 묶음 앞에는 빼기가 없어 더할 수밖에 없다.
    answer = add_up(groups[0])
    # --8<-- [end:first]
    for group in groups[1:]:
        # --8<-- [start:rest]
        # 괄호로 묶어 통째로 뺀다.
        answer -= add_up(group)
        # --8<-- [end:rest]
    return answer


def main() -> None:
    print(smallest(input()))


if __name__ == "__main__":
    main()
