"""수 찾기: 집합에 넣어 두고 들어 있는지 묻는다."""


def main() -> None:
    input()
    present = set(map(int, input().split()))
    input()
    queries = map(int, input().split())
    answers = ["1" if x in present else "0" for x in queries]
    print("\n".join(answers))


if __name__ == "__main__":
    main()
