"""단어 정렬: (길이, 단어)로 정렬하고 이웃한 중복을 건너뛴다."""

import sys


def arrange(words: list[str]) -> list[str]:
    # --8<-- [start:sort]
    # 길이가 같을 때만 단어끼리 비교한다.
    words.sort(key=lambda word: (len(word), word))
    # --8<-- [end:sort]
    result = []
    for i in range(len(words)):
        # --8<-- [start:keep]
        # 같은 단어는 정렬하면 서로 붙어 있다.
        if i == 0 or words[i] != words[i - 1]:
            result.append(words[i])
        # --8<-- [end:keep]
    return result


def main() -> None:
    n = int(sys.stdin.readline())
    # --8<-- [start:read]
    words = [sys.stdin.readline().rstrip() for _ in range(n)]
    # --8<-- [end:read]
    print("\n".join(arrange(words)))


if __name__ == "__main__":
    main()
