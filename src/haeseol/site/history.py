"""When each file was last changed, as git knows it."""

import subprocess
from pathlib import Path


def last_changed(root: Path, *folders: str) -> dict[str, str]:
    """Dates by path under `root`. Empty outside a repository, and in a clone that lacks its past."""

    def git(*words: str) -> str:
        command = ["git", "-c", "core.quotePath=false", *words]
        return subprocess.run(command, cwd=root, capture_output=True, check=True).stdout.decode(
            errors="replace"
        )

    try:
        if git("rev-parse", "--is-shallow-repository").strip() != "false":
            return {}
        log = git(
            "log",
            "--format=%x01%as",
            "--name-only",
            "--no-renames",
            "--relative",
            "-z",
            "--",
            *folders,
        )
    except (OSError, subprocess.CalledProcessError):
        return {}
    dates: dict[str, str] = {}
    for commit in log.split("\x01")[1:]:
        date, *names = commit.split("\0")
        for name in filter(None, names):
            dates.setdefault(name.removeprefix("\n"), date)
    return dates
