"""남은 누구의 뒤에도 설 필요가 없는 학생 중 번호가 가장 큰 쪽을 세운다."""


def main() -> None:
    n, m = map(int, input().split())
    pairs = [tuple(map(int, input().split())) for _ in range(m)]
    left, order = set(range(1, n + 1)), []
    while left:
        student = max(left - {b for a, b in pairs if a in left})
        order.append(student)
        left.remove(student)
    print(*order)


if __name__ == "__main__":
    main()
