"""원판마다 놓인 기둥을 상태로 삼아 너비 우선 탐색을 한다."""

from collections import deque
from itertools import permutations


def main() -> None:
    n = int(input())
    # i번째 글자는 i번째로 작은 원판이 놓인 기둥이다.
    routes: dict[str, list[str]] = {"1" * n: []}
    queue = deque(routes)
    while queue:
        state = queue.popleft()
        for src, dst in permutations("123", 2):
            top = state.find(src)
            if top < 0 or dst in state[:top]:
                continue
            after = state[:top] + dst + state[top + 1 :]
            if after not in routes:
                routes[after] = [*routes[state], f"{src} {dst}"]
                queue.append(after)
    route = routes["3" * n]
    print(len(route), *route, sep="\n")


if __name__ == "__main__":
    main()
