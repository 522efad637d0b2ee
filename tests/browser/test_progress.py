"""The catalog, and what the reader keeps in the browser."""

import json

import pytest
from playwright.sync_api import expect

Z = "problems/boj/1074/"
KEY = "haeseol:/notes/:status:boj/1074"
# Format 1 as it was released. These must open in every later version.
STORED_V1 = '{"version":1,"value":"revisit"}'
EXPORTED_V1 = {
    "format": "haeseol-progress",
    "version": 1,
    "status": {"boj/1074": "solved", "boj/14891": "solved"},
    "draft": {"boj/1074": "print('한글')"},
    "unreadable": {},
}


def shown(page):
    return page.locator(".hs-catalog tbody tr").evaluate_all("r => r.map(x => x.dataset.problem)")


def test_filters_live_in_the_url(page, base):
    page.goto(base + Z)
    page.get_by_role("button", name="풀었음").click()
    page.goto(base + "problems/?tag=비트마스킹&sort=number")
    known = {"boj/14891", "boj/1074", "boj/9663", "boj/2178"}
    assert [row for row in shown(page) if row in known] == ["boj/1074", "boj/9663", "boj/14891"]
    page.get_by_label("내 기록").select_option("solved")
    page.reload()
    assert shown(page) == ["boj/1074"]
    page.goto(base + "problems/?tier=platinum&source=boj&sort=nonsense")
    assert "boj/1786" in shown(page) and "boj/1074" not in shown(page)


def test_import_adds_without_overwriting_and_export_gives_it_back(page, base):
    page.goto(base + "problems/")
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, STORED_V1])
    status = page.locator("[data-backup] [role=status]")
    for content, words in [
        (b"{", "파일이 아닙니다"),
        (json.dumps(EXPORTED_V1).encode(), "2개를 가져"),
    ]:
        file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("가져오기").set_input_files(file)
        expect(status).to_contain_text(words)
    expect(page.locator("[data-problem='boj/14891']")).to_contain_text("풀었음")
    with page.expect_download() as download:
        page.get_by_role("button", name="내보내기").click()
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert exported == EXPORTED_V1 | {"status": {"boj/1074": "revisit", "boj/14891": "solved"}}


@pytest.mark.parametrize("raw", ["{oops", "null", '{"version":2,"value":"solved"}'])
def test_what_cannot_be_read_is_not_overwritten(page, base, raw):
    page.goto(base)
    for key in [KEY, "/notes/.__palette", "/notes/.__tabs"][: 3 if raw == "{oops" else 1]:
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, raw])
    page.goto(base + Z)
    page.get_by_role("button", name="풀었음").click()
    expect(page.locator("[data-marks]")).to_contain_text("덮어쓰지 않았습니다")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == raw


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", "막고"),
        (
            "Storage.prototype.setItem = () => { throw {name: 'QuotaExceededError'} }",
            "가득",
        ),
    ],
    ids=["blocked", "full"],
)
def test_storage_that_refuses(page, base, script, words):
    page.add_init_script(script)
    page.goto(base + Z)
    page.get_by_role("button", name="풀었음").click()
    expect(page.locator("[data-marks]")).to_contain_text(words)
    page.goto(base + "problems/")
    assert "boj/1074" in shown(page)
