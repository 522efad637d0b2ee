"""노드마다 루트에서 오는 길을 적고, 그 길의 사전순으로 정렬한다."""


def main() -> None:
    rows = [input().split() for _ in range(int(input()))]
    way = {"A": ""}
    for _ in rows:
        for node, left, right in rows:
            if node in way:
                way[left], way[right] = way[node] + "1", way[node] + "3"
    # 왼쪽이 1, 오른쪽이 3이므로 자기 차례는 0, 2, 4 가운데 하나다.
    for own in "024":
        ranked = sorted((way[node] + own, node) for node, _, _ in rows)
        print("".join(node for _, node in ranked))


if __name__ == "__main__":
    main()
