"""그룹 단어 체커: 글자가 바뀔 때마다 전에 나온 글자인지 본다."""


def is_group_word(word: str) -> bool:
    # a부터 z까지, 이 단어에 나온 적이 있는지.
    seen = [False] * 26
    for i in range(len(word)):
        # 첫 글자에는 바로 앞 글자가 없다.
        if i > 0 and word[i] == word[i - 1]:
            # --8<-- [start:same]
            continue
            # --8<-- [end:same]
        index = ord(word[i]) - ord("a")
        if seen[index]:
            # --8<-- [start:again]
            return False
            # --8<-- [end:again]
        # --8<-- [start:first]
        seen[index] = True
        # --8<-- [end:first]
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
