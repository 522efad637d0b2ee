"""연결 목록 전체를 N번 훑으며 감염을 한 칸씩 퍼뜨린다."""


def main() -> None:
    n = int(input())
    links = [set(input().split()) for _ in range(int(input()))]
    infected = {"1"}
    for _ in range(n):
        for link in links:
            if link & infected:
                infected |= link
    print(len(infected) - 1)


if __name__ == "__main__":
    main()
