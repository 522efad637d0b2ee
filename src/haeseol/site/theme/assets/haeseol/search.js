import { answer } from "./answer.js";
import { button, element, ROOT, request } from "./dom.js";
import { findText } from "./fulltext.js";
import { tidy } from "./hangul.js";
import { Names } from "./names.js";

const [NAMES_A_TIME, TEXTS_A_TIME] = [30, 8];
const TEXT_DELAY_MS = 150;
const HELP = "1074, 톱니바퀴, ㄷㄹㄱ, BFS처럼 적어 보세요.";
const BUSY = "찾는 중…";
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
    if (!query) return show([], "", HELP);
    status.textContent = BUSY;
    names ??= request(new URL("search/names.json", ROOT))
      .then(async (response) => new Names(await response.json()))
      .catch((error) => {
        names = undefined;
        throw error;
      });
    const index = await names;
    if (turn !== latest) return;
    const named = index.search(query);
    const unshown = named.results.splice(NAMES_A_TIME * rounds);
    const early = answer(named, [], index.pages);
    show(early.rows, named.lacking && early.notice, BUSY);
    await new Promise((resolve) => setTimeout(resolve, TEXT_DELAY_MS));
    if (turn !== latest) return;
    const texts = await findText(named.text, index.shards, TEXTS_A_TIME * rounds);
    if (turn !== latest) return;
    const { rows, notice } = answer(named, texts.found, index.pages);
    const count = new Set([...rows, ...unshown].map(({ page }) => page.url)).size;
    const counted = `${notice ? "비슷한 " : ""}결과 ${count}개${texts.more ? " 이상" : ""}.`;
    show(rows, notice, count ? counted : `결과가 없습니다. ${notice ? "" : HELP}`);
    if (unshown.length || texts.more) list.after(more);
  }

  /** The reader's focus stays on its page, wherever that moves to. */
  function show(rows, notice, message) {
    const focused = list.querySelector("a:focus")?.pathname;
    list.replaceChildren(...rows.map(item));
    [...list.querySelectorAll("a")].find(({ pathname }) => pathname === focused)?.focus();
    status.replaceChildren(notice ? element("strong", {}, notice, " ") : "", message);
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
    history.replaceState(history.state, "", url);
  }

  /** Never a page that is only like the one that was asked for. */
  async function openFirst() {
    if (status.textContent.endsWith(BUSY)) await pending;
    if (!status.querySelector("strong")) list.querySelector("a")?.click();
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
    const guess = opener.dataset.searchOpen && problemInAddress();
    opener.addEventListener("click", () => open(guess || input.value));
  }
  const asked = new URLSearchParams(location.search).get("q");
  if (asked !== null) open(asked);
}

/** On the page for a missing address, the problem in that address is the best first guess. */
function problemInAddress() {
  const path = location.pathname.slice(ROOT.pathname.length);
  const whole = path.match(/^problems\/([-\w]+)\/([-\w]+)/);
  return whole ? `${whole[1]} ${whole[2]}` : path.match(/(?<![%\w])(\d+)\D*$/)?.[1];
}

function marked(text, range) {
  if (!range) return [text];
  return [text.slice(0, range[0]), element("mark", {}, text.slice(...range)), text.slice(range[1])];
}

function item({ page, hits, isWhole, text }) {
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
  const link = element("a", { href: new URL(page.url, ROOT) }, title, " ", about);
  if (text) {
    // A page that its name accounts for opens at its top.
    if (text.anchor && !isWhole) link.hash = text.anchor;
    const lead = link.hash && text.section ? `${text.section}: ` : "";
    const [before, hit, after] = text.context;
    link.append(element("p", {}, lead, before, hit && element("mark", {}, hit), after));
  }
  return element("li", {}, link);
}
