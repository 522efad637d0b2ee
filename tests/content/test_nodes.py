"""Linked lists, trees and in-place functions, and what drivers give a program."""

import json
import subprocess
import sys

import pytest
from programs import program_of

from haeseol.cli.signatures import objections, signature_among
from haeseol.content.interfaces import STREAMS
from haeseol.content.interfaces.function import Function
from haeseol.content.spec import Limits
from haeseol.languages.call import Call
from haeseol.languages.signature import parse_signature
from haeseol.runners.native.runner import shared_runner

# Hangs the first list's values down the tree's left side; a negative one ties a knot.
GRAFT = "graft(root: TreeNode, lists: list[ListNode]) -> TreeNode"
GRAFTS = {
    "a.py": """class Solution:
    def graft(self, root: TreeNode | None, lists: List[Optional[ListNode]]) -> 'TreeNode':
        at, node = root, lists[0]
        while node:
            at.left = root if node.val < 0 else TreeNode(node.val)
            at, node = at.left, node.next
        return root""",
    "a.js": """class Set {}
function process() {}
/**
 * @param {TreeNode} root
 * @param {ListNode[]} lists
 * @return {TreeNode}
 */
var graft = function(root, lists) {
    for (let at = root, node = lists[0]; node; at = at.left, node = node.next)
        at.left = node.val < 0 ? root : new TreeNode(node.val);
    return root;
};""",
    "a.java": """/** public class TreeNode { int val; } */
class Type {} class System {} class HaeseolDriver {}
class Solution {
    static class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
    private TreeNode graft(TreeNode root, ListNode[] lists) {
        TreeNode at = root;
        for (ListNode node = lists[0]; node != null; at = at.left, node = node.next)
            at.left = node.val < 0 ? root : new TreeNode(node.val);
        return root;
    }
}""",
    "a.cpp": """// struct TreeNode { int val; };
#define out 1'000
struct ListNode { int val; ListNode *next; ListNode(int x) : val(x) {} };
class Solution {
public:
    TreeNode *graft(TreeNode* root, vector<ListNode *>& lists) {
        TreeNode* at = root;
        for (ListNode* node = lists[0]; node; at = at->left, node = node->next)
            at->left = node->val < 0 ? root : new TreeNode(node->val);
        return root;
    }
};""",
}
MERGES = {
    "a.py": "class Solution:\n def merge(self, a: List[int]) -> None:\n"
    "  def down(n): return n and down(n - 1)\n"
    "  a[0] = reduce(xor, deepcopy([8, 1])) + bisect.bisect_left(a, 0) + down(5000)",
    "a.js": "/** @param {integer[]} a\n @return {void} Do not return */\nvar merge = (a) => { a[0] = 9; };",
    "a.java": "class Solution { public void merge(int[] a) { a[0] = 9; } }",
    "a.cpp": "class Solution { public: void merge(vector<int>& a) { a[0] = 9; } };",
}


def runs_of(file, source, interface):
    program = shared_runner().prepare(program_of(file, source), interface)
    return lambda text: shared_runner().run(program, text, Limits(20, 512))


def leetcode(signature):
    return Function(Call(parse_signature(signature), in_class=True))


@pytest.mark.parametrize("file", GRAFTS)
def test_nodes_go_in_and_come_back(need_language, file):
    need_language(file)
    assert signature_among("leetcode/graft", {file: GRAFTS[file]}) == GRAFT
    run = runs_of(file, GRAFTS[file], leetcode(GRAFT))
    small = run("[1, null, 2, 3]\n[[7, 8], []]\n")
    assert small.output == "[1, 7, 2, 8, null, 3]\n", small.error
    assert run("[]\n[[]]\n").output == "[]\n"
    assert json.loads(run(f"[1]\n{[[5] * 20_000]}\n").output) == [1, *[5, None] * 19_999, 5]
    assert "순환" in run("[1]\n[[2, -1]]\n").error


@pytest.mark.parametrize("file", MERGES)
def test_a_function_with_no_result_is_judged_by_its_first_argument(need_language, file):
    need_language(file)
    signature = signature_among("leetcode/merge", {file: MERGES[file]})
    assert signature == "merge(a: list[int]) -> None"
    run = runs_of(file, MERGES[file], leetcode(signature))("[1, 2]\n")
    assert run.output == "[9, 2]\n", run.error


@pytest.mark.parametrize(
    ("file", "source", "written"),
    [
        ("a.py", "class Solution:\n def f(self, a: dict[str, int]): pass", "dict[str, int]"),
        ("a.java", "class Solution {\n int f(Map<String, Long> a) {} }", "Map<String, Long>"),
        ("a.cpp", "class Solution {\n Node* f(int a) {} };", "Node*"),
        ("a.js", "/**\n * @param {_Node} a\n */\nvar f = function(a) {};", "_Node"),
    ],
)
def test_an_unsupported_type_is_named_with_its_line(file, source, written):
    [(_, line, reason)] = objections("leetcode/f", {file: source})
    assert line == 2 and f"`{written}`" in reason


def test_a_tree_is_checked_compared_and_pruned():
    trees = leetcode("f(root: Optional[TreeNode]) -> TreeNode")
    assert trees.objection("[1, null, null, 2]\n") and not trees.objection("[1, null, 2]\n")
    assert trees.same("[1, 2, null]", "[1, 2]") and not trees.same("[1, null, 2]", "[1, 2]")
    pruned = [json.loads(text) for text in trees.edits[0]("[1, 2, 3, 4]\n")]
    assert pruned[:2] == [[2, 4], [1, None, 3]]


@pytest.mark.parametrize("first", ["", "sys.setrecursionlimit(3000)"])
def test_recursion_overflows_where_it_does_under_python(tmp_path, first):
    source = (
        f"import sys\n{first}\ndef f(n):\n try: return f(n + 1)\n except RecursionError: return n\n"
        "print(f(1), sys.getrecursionlimit())"
    )
    (tmp_path / "a.py").write_text(source)
    plain = subprocess.check_output([sys.executable, tmp_path / "a.py"], text=True)
    assert runs_of("a.py", source, STREAMS)("").output == plain
