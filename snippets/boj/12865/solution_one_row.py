"""평범한 배낭: 표를 한 줄만 두고 물건마다 덮어쓴다."""


# --8<-- [start:best_value]
def best_value(items: list[tuple[int, int]], limit: int) -> int:
    # 빈 배낭은 어느 한도에서도 가능하다.
    best = [0] * (limit + 1)
    for weight, value in items:
        # 읽을 칸이 아직 윗줄의 값이도록
        # 큰 한도부터 고친다.
        for c in range(limit, weight - 1, -1):
            # --8<-- [start:cell]
            taken = best[c - weight] + value
            if taken > best[c]:
                best[c] = taken
            # --8<-- [end:cell]
    return best[limit]
    # --8<-- [end:best_value]


def main() -> None:
    n, limit = map(int, input().split())
    items = []
    for _ in range(n):
        weight, value = map(int, input().split())
        items.append((weight, value))
    print(best_value(items, limit))


if __name__ == "__main__":
    main()
