"""모든 단어가 seen 하나를 함께 쓴다."""

seen = [False] * 26


def is_group_word(word: str) -> bool:
    for i in range(len(word)):
        if i > 0 and word[i] == word[i - 1]:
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
