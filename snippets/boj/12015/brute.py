"""각 수에서 끝나는 가장 긴 길이를 앞의 수를 모두 살펴 구한다."""


def main() -> None:
    n = int(input())
    a = list(map(int, input().split()))
    length = [1] * n
    for i in range(n):
        for j in range(i):
            if a[j] < a[i]:
                length[i] = max(length[i], length[j] + 1)
    print(max(length))


if __name__ == "__main__":
    main()
