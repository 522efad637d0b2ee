"""마지막에 계산할 연산자를 모두 골라 보며 최솟값과 최댓값을 구한다."""

import re
from functools import cache


def main() -> None:
    tokens = re.split("([+-])", input())

    @cache
    def extremes(first: int, last: int) -> tuple[int, int]:
        if first == last:
            return int(tokens[first]), int(tokens[first])
        values = [
            a + b if tokens[i] == "+" else a - b
            for i in range(first + 1, last, 2)
            for a in extremes(first, i - 1)
            for b in extremes(i + 1, last)
        ]
        return min(values), max(values)

    print(extremes(0, len(tokens) - 1)[0])


if __name__ == "__main__":
    main()
