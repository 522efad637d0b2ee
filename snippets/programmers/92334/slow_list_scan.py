"""이미 나온 신고인지 리스트에서 찾는다."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    reporters: dict[str, set[str]] = {user: set() for user in id_list}
    mails = dict.fromkeys(id_list, 0)
    seen = []
    for line in report:
        if line in seen:
            continue
        seen.append(line)
        sender, target = line.split()
        reporters[target].add(sender)
    for target in id_list:
        if len(reporters[target]) >= k:
            for sender in reporters[target]:
                mails[sender] += 1
    return [mails[user] for user in id_list]
