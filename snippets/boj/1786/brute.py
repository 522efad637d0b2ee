"""모든 위치에서 패턴 길이만큼 잘라 비교한다."""


def main() -> None:
    text, pattern = input(), input()
    starts = [
        i + 1
        for i in range(len(text))
        if text[i : i + len(pattern)] == pattern
    ]
    print(len(starts))
    print(*starts)


if __name__ == "__main__":
    main()
