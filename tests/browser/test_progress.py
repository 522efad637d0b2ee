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
    assert exported.pop("site")["url"] == base
    assert exported == EXPORTED_V1 | {"status": {"boj/1074": "revisit", "boj/14891": "solved"}}


@pytest.mark.thorough
@pytest.mark.parametrize("raw", ["{oops", "null", '{"version":2,"value":"solved"}'])
def test_what_cannot_be_read_is_not_overwritten(page, base, raw):
    page.goto(base)
    for key in [KEY, "/notes/.__palette", "/notes/.__tabs"][: 3 if raw == "{oops" else 1]:
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, raw])
    page.goto(base + Z)
    page.get_by_role("button", name="풀었음").click()
    expect(page.locator("[data-marks]")).to_contain_text("덮어쓰지 않았습니다")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == raw


@pytest.mark.thorough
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


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_panel(page, base):
    page.goto(base + Z)
    page.get_by_text("내 코드 채점", exact=True).click()
    return page.locator(".cm-content")


@pytest.mark.thorough
def test_opening_a_file_or_pasting_another_language_loses_nothing(page, base):
    editor = open_panel(page, base)
    editor.fill("mine = 1")
    upload(page, "empty.py", " ")
    expect(page.locator("[data-part=progress]")).to_contain_text("빈 파일")
    upload(page, "a.py", "theirs = 2")
    expect(editor).to_have_text("theirs = 2")
    page.get_by_label("이전 코드").select_option(index=1)
    expect(editor).to_have_text("mine = 1")
    editor.evaluate(
        """(node) => { const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "#include <vector>\\nint main() {}");
        node.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })) }"""
    )
    expect(page.get_by_role("combobox", name="언어", exact=True)).to_have_value("cpp")
    expect(page.get_by_text("104 MB")).to_be_visible()
    expect(open_panel(page, base).locator(".tok-typeName").first).to_have_text("int")
    page.get_by_role("combobox", name="언어", exact=True).select_option("python")
    expect(editor).to_have_text("mine = 1")


@pytest.mark.thorough
def test_a_file_that_is_chosen_before_the_script_has_come_is_opened(page, base):
    held = []
    page.route("**/sheet.js", lambda route: held.append(route))
    page.goto(base + Z)
    with page.expect_request("**/sheet.js"):
        page.get_by_text("내 코드 채점", exact=True).click()
    upload(page, "a.py", "early = 1")
    held[0].continue_()
    expect(page.locator(".cm-content")).to_have_text("early = 1")


@pytest.mark.thorough
def test_an_older_tab_follows_the_newer(page, base):
    older, newer = open_panel(page, base), open_panel(page.context.new_page(), base)
    newer.fill("newer = 1")
    expect(older).to_have_text("newer = 1")


@pytest.mark.thorough
def test_an_import_keeps_both_drafts_and_refuses_a_bad_file_whole(page, base):
    page.goto(base + "problems/")
    for number, code in [(1074, "mine"), (14891, " ")]:
        stored = [f"haeseol:/notes/:draft:boj/{number}", json.dumps({"version": 1, "value": code})]
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)
    good = EXPORTED_V1 | {"draft": {"boj/1074": "theirs", "boj/14891": "gears"}}
    for data, words, keys in [
        (good | {"site": {"name": "남", "url": "x"}}, "다른 사이트", 2),
        (good | {"draft": {"boj/1074": 5}}, "손상", 2),
        (good, "'이전 코드'에 넣었습니다", 5),
    ]:
        upload(page, "a.json", json.dumps(data))
        expect(page.locator("[data-backup] [role=status]")).to_contain_text(words)
        assert (
            page.evaluate("Object.keys(localStorage).filter(k => k.startsWith('haeseol')).length")
            == keys
        )
    assert "gears" in page.evaluate("localStorage['haeseol:/notes/:draft:boj/14891']")
    editor = open_panel(page, base)
    expect(editor).to_have_text("mine")
    page.get_by_label("이전 코드").select_option(index=1)
    expect(editor).to_have_text("theirs")


@pytest.mark.thorough
def test_a_pass_leaves_the_mark_to_come_back(page, base, repository):
    open_panel(page, base)
    page.get_by_role("button", name="다시 볼 것").click()
    upload(page, "a.py", (repository / "snippets/boj/1074/solution.py").read_text("utf-8"))
    page.get_by_role("button", name="채점", exact=True).click()
    expect(page.locator("[data-verdict=AC]")).to_be_visible(timeout=120_000)
    expect(page.get_by_role("button", name="다시 볼 것")).to_have_attribute("aria-pressed", "true")


def test_the_path_shows_progress_and_where_to_go_on(page, base):
    page.goto(base + "topics/")
    expect(page.locator("[data-go-on]")).to_have_attribute("href", base + "topics/python/")
    page.goto(base + "problems/boj/1316/")
    page.get_by_role("button", name="풀었음").click()
    page.goto(base + "topics/")
    expect(page.locator("[data-go-on]")).to_contain_text("이어서 하기: 1244")
    expect(page.locator("#stage-3 output")).to_have_text("1 / 6 풀었음")
    page.goto(base + "problems/?set=삼성 기출")
    assert len(shown(page)) == 11
