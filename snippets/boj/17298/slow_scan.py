"""위치마다 오른쪽을 처음부터 순회한다."""


def next_greater(a: list[int]) -> list[int]:
    answer = [-1] * len(a)
    for i, x in enumerate(a):
        for j in range(i + 1, len(a)):
            if a[j] > x:
                answer[i] = a[j]
                break
    return answer


def main() -> None:
    input()
    a = list(map(int, input().split()))
    answer = next_greater(a)
    print(" ".join(map(str, answer)))


if __name__ == "__main__":
    main()
