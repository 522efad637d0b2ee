import { onStatusChange } from "./progress.js";

const { compare } = new Intl.Collator("ko", { numeric: true });
const FILTERS = {
  tag: (row, tag) => [...row.querySelectorAll("i")].some((node) => node.textContent === tag),
  tier: (row, tier) => row.dataset.tier === tier,
  set: (row, name) => JSON.parse(row.dataset.sets ?? "[]").includes(name),
  kind: (row, kind) => row.dataset.kind === kind,
  month: (row, month) => row.dataset.date.startsWith(month),
  source: (row, source) => row.dataset.problem.startsWith(`${source}/`),
  status: (row, status) => row.dataset.status === status,
};
// Rows arrive from easy to hard with the unrated last, and sorting is stable.
const SORTS = {
  "": (rows) => rows,
  hard: (rows) => rows.reverse().sort((a, b) => !a.dataset.tier - !b.dataset.tier),
  number: (rows) => rows.sort((a, b) => compare(a.dataset.problem, b.dataset.problem)),
  title: (rows) => rows.sort((a, b) => compare(title(a), title(b))),
  date: (rows) => rows.sort((a, b) => compare(b.dataset.date, a.dataset.date)),
};

const ROWS_A_TIME = 200;
const squeeze = (text) => text.toLowerCase().replace(/[\s-]/g, "");
const title = (row) => row.querySelector("a").textContent;

export function mountCatalog(form) {
  const body = document.querySelector(".hs-catalog tbody");
  const rows = [...body.rows];
  const selects = [...form.querySelectorAll("select")];
  const more = document.querySelector("[data-more]");
  let most = ROWS_A_TIME;

  function apply() {
    const chosen = selects.filter(({ name, value }) => value && name in FILTERS);
    const kept = rows.filter((row) => chosen.every(({ name, value }) => FILTERS[name](row, value)));
    body.replaceChildren(...SORTS[form.elements.sort.value](kept).slice(0, most));
    body.dataset.paged = "";
    more.hidden = kept.length <= most;
    form.querySelector("output").textContent = kept.length
      ? `${kept.length}문제`
      : "맞는 문제 없음";
  }

  for (const select of selects) {
    const asked = squeeze(new URLSearchParams(location.search).get(select.name) ?? "");
    const namesOf = ({ value, dataset }) => [value, ...(dataset.aliases?.split("|") ?? [])];
    select.value =
      [...select.options].find((it) => namesOf(it).map(squeeze).includes(asked))?.value ?? "";
  }
  form.addEventListener("change", ({ target }) => {
    const url = new URL(location);
    if (target.value) url.searchParams.set(target.name, target.value);
    else url.searchParams.delete(target.name);
    history.replaceState(null, "", url);
    apply();
  });
  more.addEventListener("click", () => {
    most += 2 * ROWS_A_TIME;
    apply();
  });
  onStatusChange(apply);
}
