"""Preparing for a test on a new site: the desk, a mock test, review, and keeping the records."""

import datetime
import json

import pytest
from playwright.sync_api import expect
from test_practice import judge, open_panel, vendored  # noqa: F401

GCD = "problems/own/gcd/"
DESKTOP = {"width": 1280, "height": 800}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
PASTE = """(node, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  node.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(n, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


@pytest.fixture(scope="module")
def url(python_site, publish, tmp_path_factory):
    site = python_site
    site.copy_problem("own/second", title="둘째 문제")
    site.write("docs/topics/math.md", "---\ntitle: 정수론\ntags: 수학\n---\n나눗셈.\n")
    front = "title: 첫 시험\nminutes: 60\nproblems: [own/gcd, own/second]"
    site.write("docs/exams/first.md", f"---\n{front}\n---\n")
    with publish(site.root, tmp_path_factory.mktemp("preparing")) as address:
        yield address


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def stored(page, kind):
    raw = page.evaluate("key => localStorage.getItem(key)", f"haeseol:/notes/:{kind}:own/gcd")
    return raw and json.loads(raw)["value"]


def in_an_hour_and(days):
    return datetime.datetime.now() + datetime.timedelta(days=days, hours=1, minutes=1)


@pytest.mark.thorough(uses=[])
def test_a_mock_test_and_the_review_after_it(new_page, url, shared_site):
    wrong, right = shared_site.read("@wrong_stops_early.py"), shared_site.read("@solution.py")
    with new_page(viewport=DESKTOP) as page:
        open_panel(page, url + GCD)
        page.locator(".cm-content").fill("before = 1")
        page.goto(url + "exams/first/")
        press(page, "시작")
        page.get_by_role("link", name="최대공약수").click()
        expect(page.locator(".cm-content")).to_have_text("")
        expect(page.locator("[data-exam-clock]")).to_contain_text("0:5")
        expect(page.locator(".hs-samples")).to_be_visible()
        everything = page.locator("body").text_content()
        assert [word for word in ["수학", "정수론", "힌트", "유클리드"] if word in everything] == []

        assert judge(page, wrong) == "WA"
        expect(page.locator("[data-verdict]")).to_have_text("틀렸습니다")
        page.keyboard.press("Control+Enter")
        expect(page.locator("[data-part=result]")).to_contain_text("예제 1개 중 1개 통과")
        page.get_by_label("내 입력으로").fill(shared_site.read("@cases/stops-early.in"))
        press(page, "실행")
        output = page.locator("[data-part=output]")
        expect(output).to_contain_text("실행했습니다")
        assert output.locator("button").count() == 0 and "맞는" not in output.inner_text()
        page.get_by_role("link", name="2. 둘째").click()
        expect(page.locator(".cm-content")).to_be_visible()
        assert judge(page, right) == "AC"

        page.clock.set_system_time(in_an_hour_and(days=0))
        report = page.locator("[data-part=report]")
        expect(report).to_contain_text("2문제 중 1문제 맞음")
        expect(report).to_contain_text("반례")
        expect(report.locator(f"a[href='{url}{GCD}#wrong_stops_early']")).to_be_visible()
        expect(report.get_by_role("link", name="1단계 정수론")).to_be_visible()

        page.clock.set_system_time(in_an_hour_and(days=1))
        page.goto(url)
        page.get_by_role("link", name="오늘 복습할 문제 1개").click()
        expect(page.locator("[data-part=mistakes] ol")).to_contain_text("최대공약수 · 1번")
        page.get_by_role("link", name="복습하기").click()
        expect(page.locator(".cm-content")).to_have_text("")
        assert [version["code"] for version in stored(page, "earlier")] == [wrong, "before = 1"]
        assert judge(page, right) == "AC"
        page.goto(url + "practice/review/")
        expect(page.locator("[data-part=later]")).to_contain_text("3일 뒤")


@pytest.mark.thorough(uses=[])
def test_the_fold_the_next_problem_and_a_mixed_test(page, new_page, url):
    page.goto(url + GCD)
    mistake = page.locator(".hs-mistake")
    expect(mistake).to_be_hidden()
    page.emulate_media(media="print")
    expect(mistake).to_be_visible()
    page.emulate_media(media="screen")
    press(page, "풀이 보기")
    page.reload()
    expect(mistake).to_be_visible()
    press(page, "풀이 접기")
    page.goto(url + GCD + "#wrong_stops_early")
    expect(mistake).to_be_in_viewport()
    press(page, "풀었음")
    page.goto(url)
    expect(page.locator(".hs-button--main:visible")).to_have_text("다음 문제: 둘째 문제")
    page.goto(url + "exams/")
    press(page, "시작")
    expect(page.locator("[data-part=problems] a")).to_have_text(["둘째 문제"])
    page.reload()
    press(page, "시험 끝내기")
    press(page, "끝내고 결과 보기")
    expect(page.locator("[data-part=report]")).to_contain_text("30분 중")
    with new_page(java_script_enabled=False) as plain:
        plain.goto(url + GCD)
        expect(plain.locator(".hs-mistake")).to_be_visible()


@pytest.mark.thorough(uses=[])
def test_no_draft_is_lost_to_undo_a_paste_or_full_storage(page, url):
    open_panel(page, url + GCD)
    editor, language = page.locator(".cm-content"), page.locator("[data-part=language]")
    mine = "mine = " + "1" * 200
    editor.fill(mine)
    language.select_option("java")
    editor.fill("int a;")
    editor.evaluate(PASTE, "var b = 1;\nvar c = 2;")
    assert stored(page, "draft-java") == "int a;var b = 1;\nvar c = 2;"
    for _ in range(5):
        editor.press("Control+z")
    assert (stored(page, "draft"), stored(page, "draft-java")) == (mine, None)

    language.select_option("python")
    page.evaluate(FILL_STORAGE)
    editor.fill("other = 2")
    expect(page.locator("[data-part=warning]")).to_contain_text("가득")
    language.select_option("java")
    language.select_option("python")
    expect(editor).to_have_text("other = 2")
    assert stored(page, "draft") == mine
    press(page, "지금 코드로 덮어쓰기")
    assert stored(page, "draft") == "other = 2"


@pytest.mark.thorough(uses=[])
def test_an_iphone_s_records_reach_the_home_screen(new_page, url):
    with new_page(user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"]) as safari:
        safari.add_init_script("navigator.storage.persist = () => { window.hasAsked = true }")
        safari.goto(url + GCD)
        safari.locator("[data-note] summary").click()
        safari.get_by_label("내 메모").fill("<i>나머지</i>")
        assert safari.evaluate("window.hasAsked")
        safari.reload()
        safari.get_by_role("link", name="홈 화면에 추가해서 지키기").click()
        press(safari, "기록 복사")
        expect(safari.locator("[data-part=said]")).to_contain_text("복사했습니다")
        copied = safari.evaluate("navigator.clipboard.readText()")
        manifest = safari.context.new_cdp_session(safari).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], url)
    with new_page(user_agent=IPHONE) as app:
        app.add_init_script("navigator.standalone = true")
        app.goto(url)
        app.get_by_role("link", name="기록 옮기기").click()
        app.get_by_label("복사한 기록").fill(copied)
        expect(app.locator("[data-part=notes]")).to_contain_text("<i>나머지</i>")
