"""연산자 끼워넣기: 남은 개수를 세며 왼쪽 빈칸부터 채운다."""


# --8<-- [start:calculate]
def calculate(a: int, op: int, b: int) -> int:
    # 번호는 입력에 개수가 주어지는 순서와 같다.
    if op == 0:
        return a + b
    if op == 1:
        return a - b
    if op == 2:
        return a * b
    # //는 내림이라 음수는 부호를 떼고 나눈다.
    return a // b if a >= 0 else -(-a // b)
    # --8<-- [end:calculate]


# --8<-- [start:extremes]
def extremes(
    numbers: list[int],
    stock: list[int],
) -> tuple[int, int]:
    results: list[int] = []

    def place(i: int, value: int) -> None:
        if i == len(numbers):
            # --8<-- [start:record]
            results.append(value)
            return
            # --8<-- [end:record]
        for op in range(4):
            if stock[op] == 0:
                continue
            stock[op] -= 1
            place(i + 1, calculate(value, op, numbers[i]))
            # --8<-- [start:restore]
            # 다음 후보도 같은 개수에서 출발한다.
            stock[op] += 1
            # --8<-- [end:restore]

    place(1, numbers[0])
    return max(results), min(results)
    # --8<-- [end:extremes]


def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    stock = list(map(int, input().split()))
    print(*extremes(numbers, stock), sep="\n")


if __name__ == "__main__":
    main()
