"""신고 결과 받기: 신고당한 사람마다 신고한 사람의 집합을 만든다."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    reporters: dict[str, set[str]] = {user: set() for user in id_list}
    mails = dict.fromkeys(id_list, 0)
    for line in report:
        # --8<-- [start:collect]
        sender, target = line.split()
        # 집합이므로 같은 신고는 한 번만 남는다.
        reporters[target].add(sender)
        # --8<-- [end:collect]
    for target in id_list:
        # --8<-- [start:mail]
        if len(reporters[target]) >= k:
            for sender in reporters[target]:
                mails[sender] += 1
        # --8<-- [end:mail]
    return [mails[user] for user in id_list]
