"""Run in a notebook's kernel before its first cell: note the files that its cells read."""

from haeseol.base import reads

observer = reads.Observer("")


def start() -> None:
    reads.observe_process(observer)


def save(path: str) -> None:
    import json

    seen = sorted(observer.reads)
    with open(path, "w", encoding="utf-8") as file:
        json.dump(seen, file)
