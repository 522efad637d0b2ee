"""시작 위치마다 패턴을 처음부터 비교한다."""


def search(text: str, pattern: str) -> list[int]:
    m = len(pattern)
    starts = []
    for i in range(len(text) - m + 1):
        k = 0
        while k < m and text[i + k] == pattern[k]:
            k += 1
        if k == m:
            starts.append(i + 1)
    return starts


def main() -> None:
    text = input()
    pattern = input()
    starts = search(text, pattern)
    print(len(starts))
    print(" ".join(map(str, starts)))


if __name__ == "__main__":
    main()
