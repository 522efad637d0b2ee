"""사전순으로 표를 써 보고, 막히면 되돌린다."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    tickets.sort()
    used = [False] * len(tickets)
    path = ["ICN"]

    def extend(here: str) -> bool:
        if len(path) == len(tickets) + 1:
            return True
        for i, (start, end) in enumerate(tickets):
            if used[i] or start != here:
                continue
            used[i] = True
            path.append(end)
            # 찾았으면 되돌리지 않고 끝낸다.
            if extend(end):
                return True
            path.pop()
            used[i] = False
        return False

    extend("ICN")
    return path
