"""A problem on linked lists, from `new` to the page's judge."""

import shutil

from test_practice import judge, open_panel, vendored  # noqa: F401

from haeseol.site import packages

REST = (
    "class Solution:\n    def rest(self, head: ListNode) -> ListNode:\n        return head.next\n"
)


def test_a_linked_list_is_judged_in_the_page(site, repository, publish, page, tmp_path):
    write_up = "docs/problems/leetcode/rest.md"
    site.write("my.py", REST)
    site.run("haeseol", "new", "leetcode/rest", "--title", "나머지", "--from", "my.py")
    site.run("haeseol", "case", "leetcode/rest", input="[1, 2, 3]\n---\n[2, 3]\n")
    site.edit(write_up, "tags: []", "tags: 구현")
    site.write(write_up, site.read(write_up).replace("[채울 곳]", "").replace("draft: true", ""))
    shutil.copytree(
        packages.vendor_folder(repository), packages.vendor_folder(site.root), dirs_exist_ok=True
    )
    with publish(site.root, tmp_path / "built") as url:
        open_panel(page, f"{url}problems/leetcode/rest/")
        assert judge(page, REST) == "AC"
        assert judge(page, REST.replace("return", "head.next = head; return")) == "RE"
        assert judge(page, "var rest = (head) => head.next;", "a.js") == "AC"
        assert judge(page, "var rest = (head) => head;", "a.js") == "WA"
