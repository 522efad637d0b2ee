"""찾는 수마다 배열을 처음부터 끝까지 본다."""


def main() -> None:
    input()
    a = input().split()
    input()
    for x in input().split():
        print(int(x in a))


if __name__ == "__main__":
    main()
