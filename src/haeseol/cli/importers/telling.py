"""What an import says while it works, and of what it left."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


def with_progress(items: Collection[Item], doing: str) -> Iterable[Item]:
    return track(items, f"{doing}({len(items):,}개)", console=Console(stderr=True))


def print_left(left: Mapping[str, list[str]]) -> None:
    """Every place, under its reason."""
    for reason, places in left.items():
        print(f"  가져오지 않음, {reason}: {len(places):,}개")
        for place in places:
            print(f"    {place}")
