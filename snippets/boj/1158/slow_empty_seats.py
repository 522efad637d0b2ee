"""나간 사람을 표시만 해 두고 빈자리도 하나씩 지나간다."""


def josephus(n: int, k: int) -> list[int]:
    gone = [False] * n
    at = -1
    order = []
    for _ in range(n):
        count = 0
        while count < k:
            at = (at + 1) % n
            if not gone[at]:
                count += 1
        gone[at] = True
        order.append(at + 1)
    return order


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
