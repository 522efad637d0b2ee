"""The one change that haeseol makes to the standard library in its own process.

`os.stat` raises no audit event, and `exists` and `is_file` rest on it. Without this, a result that
depended on a file's absence would be kept after the file appeared.
"""

import os
import sys
from functools import cache, wraps
from typing import Any

STAT_EVENT = "haeseol.stat"


@cache
def audit_stat() -> None:
    """From now on `os.stat` raises STAT_EVENT with its path, and is otherwise the same."""
    stat = os.stat

    @wraps(stat)
    def audited(path: Any, *args: Any, **options: Any) -> os.stat_result:
        sys.audit(STAT_EVENT, path)
        return stat(path, *args, **options)

    # shutil and others ask these sets what the function can do.
    for features in os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks:
        if stat in features:
            features.add(audited)
    os.stat = audited
