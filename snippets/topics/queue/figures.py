from collections.abc import Iterator

from haeseol import Frame, draw, trace

EXAMPLE = "3 1 2\nABCD<E"


def printer() -> Iterator[Frame]:
    for step in trace("template.py", EXAMPLE, after=["line", "turn"]):
        queue, finished = step["queue"], step["finished"]
        waiting, done = {}, dict.fromkeys(range(len(finished)), "done")
        if step.name == "line":
            caption = f"문서 {len(queue)}개가 들어온 순서대로 줄을 선다."
        else:
            caption = f"맨 앞의 {step['number']}번을 꺼내 한 장 인쇄한다. "
            if step["left"] > 1:
                caption += f"{step['left'] - 1}장이 남아 맨 뒤에 다시 넣는다."
                waiting = {len(queue) - 1: "focus"}
            else:
                caption += "마지막 장이었으므로 줄을 떠난다."
                done[len(finished) - 1] = "focus"
        cells = [f"{number}번 {left}장" for number, left in queue]
        names = [f"{number}번" for number in finished]
        yield Frame(
            caption,
            draw.array(
                cells,
                waiting,
                title="큐 (왼쪽이 앞)",
                labels=(),
                slots=3,
                cell=76,
            ),
            draw.array(
                names, done, title="끝난 문서", labels=(), slots=3, cell=76
            ),
            draw.legend({"focus": "방금 인쇄한 문서", "done": "끝난 문서"}),
            step=step,
        )


def both_ends() -> Iterator[Frame]:
    earlier: list[str] = []
    for i, step in enumerate(trace("template.py", EXAMPLE, after="press")):
        key, history = step["key"], list(step["history"])
        if key == "<":
            caption = f"취소다. 가장 최근 작업({earlier[-1]})을 뒤에서 꺼낸다."
        else:
            caption = f"새 작업({key})을 뒤에 넣는다."
            if len(history) == len(earlier):
                caption += (
                    f" {step['limit']}개를 넘으므로 가장 오래된 "
                    f"작업({earlier[0]})을 앞에서 버린다."
                )
        earlier = history
        tones = dict.fromkeys(range(i), "muted") | {i: "focus"}
        yield Frame(
            caption,
            draw.array(step["keys"], tones, title="누른 키", labels=()),
            draw.array(
                history, title="덱 (왼쪽이 앞)", labels=(), slots=step["limit"]
            ),
            step=step,
        )
