"""중복을 그대로 출력한다."""

import sys


def arrange(words: list[str]) -> list[str]:
    words.sort(key=lambda word: (len(word), word))
    result = []
    for i in range(len(words)):
        result.append(words[i])
    return result


def main() -> None:
    n = int(sys.stdin.readline())
    words = [sys.stdin.readline().rstrip() for _ in range(n)]
    print("\n".join(arrange(words)))


if __name__ == "__main__":
    main()
