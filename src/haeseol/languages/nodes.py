"""LeetCode's linked lists and binary trees, as JSON spells them.

A list is its values. A tree is its levels from the left, with `null` for each missing child.
"""

from collections.abc import Sequence

LIST_NODE, TREE_NODE = "ListNode", "TreeNode"
FIELDS = {LIST_NODE: ("val", "next"), TREE_NODE: ("val", "left", "right")}

Levels = list[int | None]


def trimmed(levels: Sequence[int | None]) -> Levels:
    """Without the nulls at its end, which say nothing."""
    kept = list(levels)
    while kept and kept[-1] is None:
        kept.pop()
    return kept


def is_tree(levels: Levels) -> bool:
    """Whether every value has a parent."""
    places = 1
    for value in trimmed(levels):
        if not places:
            return False
        places += -1 if value is None else 1
    return True


def subtree(levels: Levels, root: int, without: int | None = None) -> Levels:
    """What hangs from the position `root`, less what hangs from the position `without`."""
    filled = [at for at, value in enumerate(levels) if value is not None]
    children = {at: (2 * rank + 1, 2 * rank + 2) for rank, at in enumerate(filled) if at != without}
    queue = [root]
    for at in queue:
        queue.extend(children.get(at, ()))
    return trimmed([levels[at] if at in children else None for at in queue])
