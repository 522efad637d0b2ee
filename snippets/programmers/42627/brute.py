"""시계를 1씩 돌리며, 그 순간에 끝나지 않은 요청의 수를 더해 간다."""

from __future__ import annotations


def solution(jobs: list[list[int]]) -> int:
    queue: list[tuple[int, int, int]] = []
    last_request = max(request for request, _ in jobs)
    clock = remaining = total = 0
    while clock <= last_request or queue or remaining:
        if clock <= last_request:
            for number, (request, duration) in enumerate(jobs):
                if request == clock:
                    queue.append((duration, request, number))
        if remaining == 0 and queue:
            chosen = min(queue)
            queue.remove(chosen)
            remaining = chosen[0]
        if remaining:
            total += len(queue) + 1
            remaining -= 1
        clock += 1
    return total // len(jobs)
