"""요세푸스 문제: 나갈 사람의 인덱스를 나머지로 계산한다."""


# --8<-- [start:josephus]
def josephus(n: int, k: int) -> list[int]:
    people = list(range(1, n + 1))
    order = []
    # 세기 시작할 사람의 인덱스
    at = 0
    while people:
        at = (at + k - 1) % len(people)
        # 꺼내면 다음 사람이 at 자리로 당겨진다.
        order.append(people.pop(at))
    return order


# --8<-- [end:josephus]


def main() -> None:
    n, k = map(int, input().split())
    order = josephus(n, k)
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
