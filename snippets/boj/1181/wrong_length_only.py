"""길이만 기준으로 정렬한다."""

import sys


def arrange(words: list[str]) -> list[str]:
    words.sort(key=len)
    result = []
    for i in range(len(words)):
        if i == 0 or words[i] != words[i - 1]:
            result.append(words[i])
    return result


def main() -> None:
    n = int(sys.stdin.readline())
    words = [sys.stdin.readline().rstrip() for _ in range(n)]
    print("\n".join(arrange(words)))


if __name__ == "__main__":
    main()
