"""길이마다, 남은 단어 가운데 사전에서 가장 앞선 것을 하나씩 꺼낸다."""


def main() -> None:
    words = [input() for _ in range(int(input()))]
    for length in range(1, 51):
        left = {word for word in words if len(word) == length}
        while left:
            print(min(left))
            left.remove(min(left))


if __name__ == "__main__":
    main()
