"""신고한 사람을 리스트에 모아 중복 신고도 센다."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    reporters: dict[str, list[str]] = {user: [] for user in id_list}
    mails = dict.fromkeys(id_list, 0)
    for line in report:
        sender, target = line.split()
        reporters[target].append(sender)
    for target in id_list:
        if len(reporters[target]) >= k:
            for sender in reporters[target]:
                mails[sender] += 1
    return [mails[user] for user in id_list]
