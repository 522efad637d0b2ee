import { button, element, ROOT, request } from "./dom.js";
import { findText } from "./fulltext.js";
import { tidy } from "./hangul.js";
import { Names, squeeze } from "./names.js";

const [NAMES_A_TIME, TEXTS_A_TIME] = [30, 8];
const TEXT_DELAY_MS = 150;
const HELP = "1074, 톱니바퀴, ㄷㄹㄱ, BFS처럼 적어 보세요.";
const OFFLINE = "검색 자료를 불러오지 못했습니다. 연결을 확인하고 다시 찾아보세요.";

export function mountSearch(dialog) {
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("[data-search-results]");
  const more = button("더 보기", () => search(rounds + 1));
  let [names, pending] = [];
  let [latest, rounds] = [0, 1];

  function search(wanted = 1) {
    rounds = wanted;
    pending = update(++latest).catch(() => {
      status.textContent = OFFLINE;
    });
  }

  async function update(turn) {
    const query = tidy(input.value).slice(0, 200);
    more.remove();
    if (!query) return show([], HELP);
    status.textContent = "찾는 중…";
    names ??= request(new URL("search/names.json", ROOT))
      .then(async (response) => new Names(await response.json()))
      .catch((error) => {
        names = undefined;
        throw error;
      });
    const index = await names;
    if (turn !== latest) return;
    const { results, lacking, text } = index.search(query);
    if (lacking) return show([], `결과가 없습니다. 이 사이트에는 아직 ${lacking} 해설이 없습니다.`);
    const shown = results.slice(0, NAMES_A_TIME * rounds);
    show(shown.map(namedItem), "찾는 중…");
    await new Promise((resolve) => setTimeout(resolve, TEXT_DELAY_MS));
    if (turn !== latest) return;
    const texts = await findText(text, index.shards, TEXTS_A_TIME * rounds);
    if (turn !== latest) return;
    const unshown = new Set(
      results.slice(shown.length).map(({ page }) => new URL(page.url, ROOT).href),
    );
    const isSpecific = ({ title }) =>
      !squeeze(title).includes(squeeze(text)) && text.length > title.length + 2;
    for (const found of texts.found)
      if (!unshown.has(found.url)) addText(found, index.pages, isSpecific(found));
    // A phrase that a page holds word for word beats a loose match of one word with a name.
    if (!results[0]?.isSure && text.split(" ").length > 2) {
      const exact = texts.found.filter(({ isPhrase }) => isPhrase).map(({ url }) => url);
      const links = [...list.querySelectorAll("a")].filter(({ href }) =>
        exact.includes(href.split("#")[0]),
      );
      list.prepend(...links.map((link) => link.parentNode));
    }
    // The guide is for authors, and most who search are not.
    if (!results[0]?.isSure) list.append(...list.querySelectorAll("[data-last]"));
    const count = list.children.length + unshown.size;
    status.textContent = count
      ? `결과 ${count}개${texts.more ? " 이상" : ""}.`
      : `결과가 없습니다. ${HELP}`;
    if (unshown.size || texts.more) list.after(more);
  }

  function show(items, message) {
    list.replaceChildren(...items);
    status.textContent = message;
  }

  /** Under the page's result if it has one, so that nothing moves under the reader's focus. */
  function addText(
    { url, title, anchor, section, context: [before, hit, after] },
    pages,
    isSpecific,
  ) {
    let link = [...list.querySelectorAll("a")].find(({ href }) => href === url);
    let isNew = false;
    if (!link) {
      const page = pages.find((each) => new URL(each.url, ROOT).href === url);
      list.append(namedItem({ page: page ?? { url, title, tags: [] }, hits: [] }));
      link = list.lastChild.firstChild;
      isNew = true;
    }
    // A page found by its name opens at its top, unless more was asked for than the name.
    if (anchor && (isNew || isSpecific)) link.hash = anchor;
    const lead = link.hash && section ? `${section}: ` : "";
    link.append(element("p", {}, lead, before, hit && element("mark", {}, hit), after));
  }

  function open(text = input.value) {
    if (!dialog.open) dialog.showModal();
    input.value = text;
    input.select();
    search();
  }

  /** In the address of the page that is left, so that Back finds the query again. */
  function keepQuery(text) {
    const url = new URL(location);
    if (text === null) url.searchParams.delete("q");
    else url.searchParams.set("q", text);
    history.replaceState(null, "", url);
  }

  async function openFirst() {
    if (status.textContent === "찾는 중…") await pending;
    list.querySelector("a")?.click();
  }

  input.addEventListener("input", () => search());
  list.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link?.pathname === location.pathname) dialog.close();
    else if (link) keepQuery(input.value);
  });
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => keepQuery(null));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // the key belongs to the input method
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const types = /^(.|Backspace|Process)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (types && event.target.matches("a")) return input.focus();
    if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    else if (event.key === "Enter" && event.target === input) openFirst();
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
  for (const opener of document.querySelectorAll("[data-search-open]")) {
    // On the page for a missing address, the number in that address is the best first guess.
    const guess = opener.dataset.searchOpen && location.pathname.match(/(\d+)\D*$/)?.[1];
    opener.addEventListener("click", () => open(guess || input.value));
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
  const number = page.number ? [` · ${page.source} `, ...marked(page.number, range("number"))] : [];
  const about = element("small", {}, page.kind, ...number, ...tags);
  const href = new URL(page.url, ROOT);
  return element(
    "li",
    page.isLast ? { "data-last": "" } : {},
    element("a", { href }, title, " ", about),
  );
}
