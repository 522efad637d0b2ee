"""첫 글자를 word[-1]과 비교한다."""


def is_group_word(word: str) -> bool:
    seen = [False] * 26
    for i in range(len(word)):
        if word[i] == word[i - 1]:
            continue
        index = ord(word[i]) - ord("a")
        if seen[index]:
            return False
        seen[index] = True
    return True


def main() -> None:
    n = int(input())
    count = 0
    for _ in range(n):
        if is_group_word(input()):
            count += 1
    print(count)


if __name__ == "__main__":
    main()
