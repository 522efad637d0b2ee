"""해시: 해시 테이블의 원리와, 집합과 딕셔너리의 기본 쓰임."""

from __future__ import annotations


# --8<-- [start:table]
def build_table(keys: list[int], size: int) -> list[list[int]]:
    table: list[list[int]] = [[] for _ in range(size)]
    for key in keys:
        # --8<-- [start:put]
        table[key % size].append(key)
        # --8<-- [end:put]
    return table


def contains(table: list[list[int]], key: int) -> bool:
    # 다른 칸은 볼 필요가 없다.
    # --8<-- [start:find]
    return key in table[key % len(table)]
    # --8<-- [end:find]
    # --8<-- [end:table]


# --8<-- [start:seen]
def has_pair(values: list[int], target: int) -> bool:
    seen = set()
    for x in values:
        if target - x in seen:
            return True
        # 찾은 뒤에 넣어야 자신과 짝짓지 않는다.
        seen.add(x)
    return False
    # --8<-- [end:seen]


# --8<-- [start:count]
def count_words(words: list[str]) -> dict[str, int]:
    count: dict[str, int] = {}
    for word in words:
        count[word] = count.get(word, 0) + 1
    return count
    # --8<-- [end:count]


# --8<-- [start:group]
def group_by_length(words: list[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for word in words:
        if len(word) not in groups:
            groups[len(word)] = []
        groups[len(word)].append(word)
    return groups
    # --8<-- [end:group]


def main() -> None:
    table = build_table(list(map(int, input().split())), 5)
    print(int(contains(table, int(input()))))
    values = list(map(int, input().split()))
    print(int(has_pair(values, 10)))
    words = input().split()
    print(count_words(words)[words[0]])
    print(*group_by_length(words)[len(words[0])])


if __name__ == "__main__":
    main()
