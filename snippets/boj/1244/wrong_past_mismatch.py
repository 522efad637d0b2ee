"""서로 다른 짝을 만나도 멈추지 않는다."""


def toggle_multiples(state: list[int], n: int, x: int) -> None:
    for i in range(x, n + 1, x):
        state[i] = 1 - state[i]


def toggle_symmetric(state: list[int], n: int, x: int) -> None:
    left = right = x
    for d in range(1, min(x - 1, n - x) + 1):
        if state[x - d] == state[x + d]:
            left, right = x - d, x + d
    for i in range(left, right + 1):
        state[i] = 1 - state[i]


def main() -> None:
    n = int(input())
    state = [0] + list(map(int, input().split()))
    k = int(input())
    for _ in range(k):
        sex, x = map(int, input().split())
        if sex == 1:
            toggle_multiples(state, n, x)
        else:
            toggle_symmetric(state, n, x)
    for start in range(1, n + 1, 20):
        print(*state[start : start + 20])


if __name__ == "__main__":
    main()
