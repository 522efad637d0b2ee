"""찾은 곳의 다음 칸부터 str.find를 다시 부른다."""


def search(text: str, pattern: str) -> list[int]:
    starts = []
    i = text.find(pattern)
    while i != -1:
        starts.append(i + 1)
        i = text.find(pattern, i + 1)
    return starts


def main() -> None:
    text = input()
    pattern = input()
    starts = search(text, pattern)
    print(len(starts))
    print(" ".join(map(str, starts)))


if __name__ == "__main__":
    main()
