"""원에서 각자의 다음 사람을 적어 두고, 나간 사람을 건너뛰게 잇는다."""


def main() -> None:
    n, k = map(int, input().split())
    after = {person: person % n + 1 for person in range(1, n + 1)}
    previous, order = n, []
    for _ in range(n):
        for _ in range(k - 1):
            previous = after[previous]
        leaving = after[previous]
        after[previous] = after[leaving]
        order.append(leaving)
    print(f"<{str(order)[1:-1]}>")


if __name__ == "__main__":
    main()
