import { element, ROOT, request } from "./dom.js";
import { findText } from "./fulltext.js";
import { tidy } from "./hangul.js";
import { Names } from "./names.js";

const MOST_NAMES = 30;
const TEXT_DELAY_MS = 150;
const HELP = "1074, 톱니바퀴, ㄷㄹㄱ, BFS처럼 적어 보세요.";

export function mountSearch(dialog) {
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("[data-search-results]");
  let names;
  let latest = 0;

  async function update() {
    const turn = ++latest;
    const query = tidy(input.value).slice(0, 200);
    if (!query) return show([], HELP);
    try {
      names ??= request(new URL("search/names.json", ROOT))
        .then((response) => response.json())
        .then((index) => new Names(index));
      const named = (await names).find(query);
      if (turn !== latest) return;
      show(named.slice(0, MOST_NAMES).map(namedItem), "찾는 중…");
      await new Promise((resolve) => setTimeout(resolve, TEXT_DELAY_MS));
      const texts = turn === latest ? await findText(query, (await names).shards) : [];
      if (turn !== latest) return;
      for (const found of texts) addText(found, (await names).pages);
      const count = list.children.length;
      const more = named.length > MOST_NAMES ? " 더 좁혀서 찾아보세요." : "";
      status.textContent = count ? `결과 ${count}개.${more}` : `결과가 없습니다. ${HELP}`;
    } catch {
      names = undefined;
      status.textContent = "검색 자료를 불러오지 못했습니다. 연결을 확인하고 새로 고치세요.";
    }
  }

  function show(items, message) {
    list.replaceChildren(...items);
    status.textContent = message;
  }

  /** Under the page's result if it has one, so that nothing moves under the reader's focus. */
  function addText({ url, title, context: [before, hit, after] }, pages) {
    let link = [...list.querySelectorAll("a")].find(({ href }) => href === url);
    if (!link) {
      const page = pages.find((each) => new URL(each.url, ROOT).href === url);
      list.append(namedItem({ page: page ?? { url, title, tags: [] }, hits: [] }));
      link = list.lastChild.firstChild;
    }
    link.append(element("p", {}, before, hit && element("mark", {}, hit), after));
  }

  function open(text = input.value) {
    if (!dialog.open) dialog.showModal();
    input.value = text;
    input.select();
    update();
  }

  input.addEventListener("input", update);
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // the key belongs to the input method
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const typing = event.target.closest?.("input, textarea, select, [contenteditable]");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  for (const button of document.querySelectorAll("[data-search-open]")) {
    // On the page for a missing address, the number in that address is the best first guess.
    const guess = button.dataset.searchOpen && location.pathname.match(/(\d+)\D*$/)?.[1];
    button.addEventListener("click", () => open(guess || input.value));
  }
  const asked = new URLSearchParams(location.search).get("q");
  if (asked !== null) open(asked);
}

function marked(text, range) {
  if (!range) return [text];
  return [text.slice(0, range[0]), element("mark", {}, text.slice(...range)), text.slice(range[1])];
}

function namedItem({ page, hits }) {
  const range = (part) => hits.find((hit) => hit.part === part)?.range;
  const tags = page.tags.flatMap((tag) => {
    const hit = hits.find((each) => each.tag === tag);
    if (!hit) return [` · ${tag}`];
    const name = marked(hit.name.text, hit.range);
    return hit.name.text === tag ? [" · ", ...name] : [` · ${tag}(`, ...name, ")"];
  });
  const title = element("b", {}, ...marked(page.title, range("title")));
  const number = page.number ? [" ", ...marked(page.number, range("number"))] : [];
  const about = element("small", {}, page.source, ...number, ...tags);
  return element("li", {}, element("a", { href: new URL(page.url, ROOT) }, title, " ", about));
}
