"""중복인지 보려고 결과 리스트를 처음부터 순회한다."""

import sys


def arrange(words: list[str]) -> list[str]:
    words.sort(key=lambda word: (len(word), word))
    result = []
    for i in range(len(words)):
        if words[i] not in result:
            result.append(words[i])
    return result


def main() -> None:
    n = int(sys.stdin.readline())
    words = [sys.stdin.readline().rstrip() for _ in range(n)]
    print("\n".join(arrange(words)))


if __name__ == "__main__":
    main()
