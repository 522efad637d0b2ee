"""What a notebook may use, and how its kernel says which limit it passed."""

from pathlib import Path

CELL_SECONDS = 60
TOTAL_SECONDS = 300
MEGABYTES = 2048  # of the kernel and all that it starts
OUTPUT_MEGABYTES = 10  # of all cells together
MEGABYTE = 1024 * 1024

TOO_MUCH_MEMORY = f"메모리를 {MEGABYTES:,} MB 넘게 씁니다"
TOO_MUCH_OUTPUT = f"출력이 모두 {OUTPUT_MEGABYTES} MB를 넘습니다"


def last_words(scratch: Path) -> Path:
    """Where the cause is left when the kernel is ended."""
    return scratch / "last-words.txt"
