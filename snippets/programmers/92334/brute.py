"""아무것도 모아 두지 않고, 두 사람의 쌍마다 신고 목록을 다시 찾는다."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    def is_suspended(user: str) -> bool:
        return sum(f"{other} {user}" in report for other in id_list) >= k

    return [
        sum(f"{a} {b}" in report and is_suspended(b) for b in id_list)
        for a in id_list
    ]
