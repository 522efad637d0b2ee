"""스위치 켜고 끄기: 두 규칙을 함수 하나씩으로 옮긴다."""


def toggle_multiples(state: list[int], n: int, x: int) -> None:
    # --8<-- [start:multiples]
    for i in range(x, n + 1, x):
        state[i] = 1 - state[i]
    # --8<-- [end:multiples]


def toggle_symmetric(state: list[int], n: int, x: int) -> None:
    # --8<-- [start:grow]
    left = right = x
    # 양쪽에 스위치가 남아 있는지부터 본다.
    while left > 1 and right < n:
        if state[left - 1] != state[right + 1]:
            break
        left -= 1
        right += 1
    # --8<-- [end:grow]
    # --8<-- [start:flip]
    for i in range(left, right + 1):
        state[i] = 1 - state[i]
    # --8<-- [end:flip]


def main() -> None:
    n = int(input())
    # --8<-- [start:read]
    # 번호를 그대로 쓰려고 0번 칸을 끼운다.
    state = [0] + list(map(int, input().split()))
    # --8<-- [end:read]
    k = int(input())
    for _ in range(k):
        sex, x = map(int, input().split())
        if sex == 1:
            toggle_multiples(state, n, x)
        else:
            toggle_symmetric(state, n, x)
    # 마지막 줄은 남은 만큼만 잘려 나온다.
    for start in range(1, n + 1, 20):
        print(*state[start : start + 20])


if __name__ == "__main__":
    main()
