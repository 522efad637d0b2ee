"""찾기: 이미 맞춘 부분을 다시 쓰며 본문을 한 번만 읽는다."""


# --8<-- [start:table]
def failure_table(pattern: str) -> list[int]:
    fail = [0] * len(pattern)
    k = 0
    # 자기 자신은 경계가 아니므로 1부터 본다.
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            # --8<-- [start:shrink]
            k = fail[k - 1]
            # --8<-- [end:shrink]
        # --8<-- [start:record]
        if pattern[i] == pattern[k]:
            k += 1
        fail[i] = k
        # --8<-- [end:record]
    return fail
    # --8<-- [end:table]


# --8<-- [start:search]
def search(text: str, pattern: str) -> list[int]:
    fail = failure_table(pattern)
    m = len(pattern)
    starts = []
    k = 0
    for i, letter in enumerate(text):
        while k and letter != pattern[k]:
            # --8<-- [start:slide]
            k = fail[k - 1]
            # --8<-- [end:slide]
        # --8<-- [start:extend]
        if letter == pattern[k]:
            k += 1
        # --8<-- [end:extend]
        if k == m:
            # --8<-- [start:found]
            # 0부터 세면 i - m + 1에서 시작한다.
            starts.append(i - m + 2)
            # 다음 등장이 이번 것과 겹칠 수 있다.
            k = fail[m - 1]
            # --8<-- [end:found]
    return starts
    # --8<-- [end:search]


def main() -> None:
    # input()은 줄바꿈만 떼고 공백은 남긴다.
    text = input()
    pattern = input()
    starts = search(text, pattern)
    print(len(starts))
    print(" ".join(map(str, starts)))


if __name__ == "__main__":
    main()
