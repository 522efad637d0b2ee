"""줄바꿈을 떼려다 줄 끝의 공백까지 지운다."""


def failure_table(pattern: str) -> list[int]:
    fail = [0] * len(pattern)
    k = 0
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            k = fail[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        fail[i] = k
    return fail


def search(text: str, pattern: str) -> list[int]:
    fail = failure_table(pattern)
    m = len(pattern)
    starts = []
    k = 0
    for i, letter in enumerate(text):
        while k and letter != pattern[k]:
            k = fail[k - 1]
        if letter == pattern[k]:
            k += 1
        if k == m:
            starts.append(i - m + 2)
            k = fail[m - 1]
    return starts


def main() -> None:
    text = input().rstrip()
    pattern = input().rstrip()
    starts = search(text, pattern)
    print(len(starts))
    print(" ".join(map(str, starts)))


if __name__ == "__main__":
    main()
