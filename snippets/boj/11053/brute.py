"""증가하는 부분 수열을 모두 만들어 본다."""


def main() -> None:
    input()
    found: list[list[int]] = [[]]
    for x in map(int, input().split()):
        found += [[*part, x] for part in found if not part or part[-1] < x]
    print(max(map(len, found)))


if __name__ == "__main__":
    main()
