import unicodedata
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from haeseol.content.kinds import TOPIC, WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.techniques import load_techniques

GEARS, DRAGON, Z = "problems/boj/14891/", "problems/boj/15685/", "problems/boj/1074/"


@pytest.fixture(scope="module")
def search(new_page, base):
    with new_page() as page:
        page.goto(base + "?q=")

        def search(query):
            page.get_by_role("searchbox").fill(query)
            expect(page.locator(".hs-search__status")).to_contain_text("결과")
            links = page.locator("[data-search-results] a")
            return [url.removeprefix(base) for url in links.evaluate_all("a => a.map(x => x.href)")]

        yield search


@pytest.mark.parametrize(
    ("query", "url"),
    [
        *(
            (query, Z)
            for query in ["1074", "백준 1074", "boj/1074", "１０７４", "Z", "1074 파이썬"]
        ),
        *((query, GEARS) for query in ["14891번", "톱니바퀴가", "바퀴", "톱닙", "톱ㄴ"]),
        *((query, DRAGON) for query in ["드래곤커브", "ㄷㄹㄱ", "ㄷㄺ", "emforhs"]),
        (unicodedata.normalize("NFD", "톱니바퀴"), GEARS),
        ("\u200b14891.\u2005톱니바퀴 ", GEARS),
        ("https://www.acmicpc.net/problem/15685", DRAGON),
        ("분할정복", "topics/recursion/"),
        ("마스킹", "topics/bitmask/"),
        *((query, "topics/bfs/") for query in ["BFS", "너비 우선 탐색", "ㅠㄹㄴ", "bfs로"]),
        *((query, "topics/dp/") for query in ["DP", "동적 계획법"]),
        ("백준 토마토 파이썬 반례", "problems/boj/7576/"),
        ("백준토마토자바", "problems/boj/7576/"),
        ("삼성 톱니바퀴", GEARS),
        ("숨박꼭질", "problems/boj/1697/"),
        ("엔퀸", "problems/boj/9663/"),
        ("파이썬", "topics/python/"),
        ("1260", "problems/boj/1260/"),
        ("프로그래머스 타겟 넘버 java", "problems/programmers/43165/"),
        ("구슬 탈출 2", "problems/boj/13460/"),
        ("구슬 탈출", "problems/boj/13459/"),
    ],
)
def test_the_right_page_comes_first(search, query, url):
    assert search(query)[0].partition("#")[0] == url


@pytest.mark.thorough(uses=[])
def test_phrases_that_only_the_text_answers(search, repository):
    lines = (repository / "tests/scripts/phrases.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line.endswith("\ttext")]
    firsts = {phrase: "".join(search(phrase)[:1]).partition("/#")[0] for phrase, _, _ in rows}
    assert {
        p: firsts[p] for p, wanted, _ in rows if firsts[p].rstrip("/") not in wanted.split()
    } == {}


def test_enter_does_not_open_a_problem_that_is_only_like_the_one_asked_for(page, base):
    page.goto(base + "?q=백준 7569 토마토")
    expect(page.locator(".hs-search__status")).to_contain_text(
        "7569번 해설이 없습니다. 비슷한 결과"
    )
    page.keyboard.press("Enter")
    expect(page.locator("[data-search-results] a").first).to_contain_text("7576")


def test_words_in_the_text_are_found_with_a_particle(search):
    assert Z in [url.partition("#")[0] for url in search("사분면에서")[:5]]


@pytest.mark.parametrize("query", ["뷁뛝쀍", "qzxqzxq", "사분면뷁뛝", "99999999999", "<>&"])
def test_nonsense_finds_nothing(search, query):
    assert search(query) == []


def test_an_error_or_a_mistake_lands_on_its_section(search, built):
    url, _, anchor = unquote(search("IndexError: list index out of range")[0]).partition("#")
    section = BeautifulSoup((built / url / "index.html").read_text("utf-8"), "html.parser").find(
        id=anchor
    )
    assert "list index out of range" in "".join(
        node.text for node in section.find_next_siblings(limit=3)
    )
    assert (
        unquote(search("오른쪽과 아래로만 움직인다")[0])
        == "problems/boj/2178/#오른쪽과-아래로만-움직인다"
    )
    assert not search("시간초과")[0].startswith("guide")


def test_sets_and_levels_by_their_usual_names(search):
    exam, *problems = search("삼성")
    assert exam == "exams/samsung-style/" and len(problems) == 11
    assert "problems/boj/14891/" in search("골드5")
    assert all(url.startswith("problems/programmers/") for url in search("lv1"))


@pytest.mark.parametrize(
    ("query", "named"), [("1000", "1000번"), ("프로그래머스 1654", "프로그래머스 1654번")]
)
def test_a_problem_that_the_site_lacks_is_said_to_be_missing(page, base, query, named):
    page.goto(f"{base}?q={query}")
    expect(page.locator(".hs-search__status")).to_contain_text(f"아직 {named} 해설이 없습니다")
    expect(page.locator("[data-search-results] a")).to_have_count(0)


@pytest.mark.thorough
def test_an_early_enter_typing_on_going_back_and_a_lost_connection(page, base):
    page.goto(base + "topics/")
    page.route("**/names.json", lambda route: route.abort())
    page.keyboard.press("/")
    page.keyboard.type("10")
    expect(page.locator(".hs-search__status")).to_contain_text("연결을 확인")
    page.unroute("**/names.json")
    page.complaints.clear()
    page.keyboard.type("74")
    page.keyboard.press("Enter")
    expect(page).to_have_url(base + Z)
    page.go_back()
    expect(page.locator("[data-search-results] a").first).to_be_visible()
    page.keyboard.press("End")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("z")
    expect(page.get_by_role("searchbox")).to_have_value("1074z")
    page.goto(base + "problems/?tag=bfs")
    expect(page.get_by_label("기법")).to_have_value("너비 우선 탐색")


def queries_for(page):
    """Each kind of query for one title, as (query, how far down the page may be)."""
    title = page.meta.title
    joined = title.replace(" ", "")
    yield from [(title, 2), (joined, 2), (f"{title}를", 2)]
    if page.kind == WRITE_UP:
        number = page.id.partition("/")[2]
        source = page.source.name
        yield from [
            (number, 1),
            (f"{number}번", 1),
            (f"{source} {number}", 1),
            (f"{source}{number}번자바", 1),
        ]
        yield from [
            (f"{source} {title} 파이썬 반례", 1),
            (f"{title} 시간초과 왜", 1),
            (f"[{page.meta.tier.label}] {title} C++ 풀이", 1),
        ]
        yield from ((f"{name} {joined}", 1) for name in page.meta.sets)
    if all("가" <= letter <= "힣" for letter in joined) and len(joined) > 1:
        initials = "".join(
            "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"[(ord(x) - 0xAC00) // 588] for x in joined
        )
        yield from [(initials, 5), (joined[:-1] + initials[-1], 5)]
        if len(joined) > 2:  # a single syllable is in too many titles
            yield joined[1:], 5


@pytest.mark.thorough
def test_every_kind_of_query_for_every_page(page, base, repository):
    wanted = []
    aliases = load_techniques(repository).aliases
    for source in load_pages(repository):
        if source.kind in (WRITE_UP, TOPIC) and source.is_public:
            url = source.uri.removesuffix(".md") + "/"
            wanted += [(query, url, rank) for query, rank in queries_for(source)]
            for tag in source.meta.tags if source.kind == TOPIC else []:
                wanted += [(name, url, 5) for name in [tag, *aliases.get(tag, [])]]
    page.goto(base)
    missed = page.evaluate(
        r"""async (wanted) => {
          const { Names } = await import("./assets/haeseol/names.js");
          const { keysOf } = await import("./assets/haeseol/hangul.js");
          const names = new Names(await (await fetch("search/names.json")).json());
          const mistyped = ([query, url]) => [query.replace(/\S/g, keysOf), url, 5];
          const hangul = wanted.filter(([query]) => /^[가-힣 ]{2,}[^를]$/.test(query));
          const all = [...wanted, ...hangul.map(mistyped)];
          return all.filter(([query, url, rank]) =>
            !names.search(query).results.slice(0, rank).some(({ page }) => page.url === url));
        }""",
        wanted,
    )
    assert len(wanted) > 100 and missed == []


def test_by_keyboard_and_input_method(page, base):
    page.goto(base + "topics/")
    page.keyboard.press("/")
    composing = {"text": "톱닙", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    expect(page.locator("[data-search-results] mark").first).to_have_text("톱니바")
    page.keyboard.insert_text("톱니")
    expect(page.locator(".hs-search__status")).to_contain_text("결과")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(base + GEARS)


@pytest.mark.thorough(uses=[])
def test_titles_and_text_stay_text_in_results(page, site, publish, tmp_path):
    title = '<b>A&B</b> "x"'
    site.copy_problem("own/x", title=f"{title}\nsets: ['카카오(2020 공채)', '*[a']")
    site.append("docs/problems/own/x.md", "\n표시는 `<img src=x> zebra &amp;` 꼴이다.\n")
    with publish(site.root, tmp_path / "out") as url:
        page.goto(url + "?q=zebra")
        result = page.locator("[data-search-results] a")
        expect(result.locator("b")).to_have_text(title)
        expect(result.locator("p")).to_contain_text("<img src=x> zebra &amp;")
        expect(result.locator("mark")).to_have_text("zebra")


@pytest.mark.thorough(uses=[])
def test_a_site_indexed_in_shards_is_searched_whole(page, site, publish, tmp_path):
    site.write("small.py", "from haeseol.site import search\nsearch.SHARD_PAGES = 3\n")
    site.append("mkdocs.yml", "hooks: [small.py]\n")
    for number in range(4):
        site.write(f"docs/{number}.md", "얼룩말이 있다.")
    with publish(site.root, tmp_path / "out") as url:
        page.goto(url + "?q=얼룩말")
        expect(page.locator(".hs-search__status")).to_contain_text("결과 4개")
        links = page.locator("[data-search-results] a").evaluate_all("a => a.map(x => x.href)")
    assert sorted(links) == [f"{url}{number}/" for number in range(4)]
    assert any("search/text/2/" in request for request in page.requests)
