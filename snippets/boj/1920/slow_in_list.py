"""리스트에 in을 쓴다."""


def contains(a: list[int], x: int) -> bool:
    return x in a


def main() -> None:
    input()
    a = list(map(int, input().split()))
    input()
    queries = list(map(int, input().split()))
    a.sort()
    answers = ["1" if contains(a, x) else "0" for x in queries]
    print("\n".join(answers))


if __name__ == "__main__":
    main()
