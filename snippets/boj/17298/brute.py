"""위치마다 오른쪽의 더 큰 수를 모두 모아 첫 번째를 고른다."""


def main() -> None:
    n = int(input())
    a = list(map(int, input().split()))
    answer = []
    for i in range(n):
        greater = [x for x in a[i + 1 :] if x > a[i]]
        answer.append(greater[0] if greater else -1)
    print(*answer)


if __name__ == "__main__":
    main()
