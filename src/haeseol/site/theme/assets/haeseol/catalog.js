import { onStatusChange } from "./progress.js";

const { compare } = new Intl.Collator("ko", { numeric: true });
const NONE = "none"; // the value that asks for what has no tag, level or date
const FILTERS = {
  tag: (row, tag) => tagsOf(row).includes(tag) || (tag === NONE && !tagsOf(row).length),
  tier: (row, tier) => (row.dataset.tier || NONE) === tier,
  set: (row, name) => JSON.parse(row.dataset.sets ?? "[]").includes(name),
  kind: (row, kind) => row.dataset.kind === kind,
  month: (row, month) => (row.dataset.date || NONE).startsWith(month),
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
const tagsOf = (row) => [...row.querySelectorAll("i")].map((node) => node.textContent);
const title = (row) => row.querySelector("a").textContent;

const PARAMETERS = [...Object.keys(FILTERS), "sort"];

/** Gives the values in the address that are among no control's options. */
function chooseFromAddress(selects) {
  const namesOf = ({ value, text, dataset }) => [
    value,
    text,
    ...(dataset.aliases?.split("|") ?? []),
  ];
  const missed = [];
  for (const name of PARAMETERS) {
    const asked = new URLSearchParams(location.search).get(name) ?? "";
    const select = selects.find((each) => each.name === name);
    const fits = (option) => namesOf(option).map(squeeze).includes(squeeze(asked));
    const option = [...(select?.options ?? [])].find(fits);
    if (select) select.value = option?.value ?? "";
    if (asked && !option) missed.push(`‘${asked}’`);
  }
  return missed;
}

export function mountCatalog(form) {
  const body = document.querySelector(".hs-catalog tbody");
  const rows = [...body.rows];
  const selects = [...form.querySelectorAll("select")];
  const more = document.querySelector("[data-more]");
  const unknown = document.querySelector("[data-unknown]");
  // Kept with the page's place in the history, so that Back finds the same rows.
  let most = history.state?.rows ?? ROWS_A_TIME;

  function apply() {
    const chosen = selects.filter(({ name, value }) => value && name in FILTERS);
    const kept = rows.filter((row) => chosen.every(({ name, value }) => FILTERS[name](row, value)));
    body.replaceChildren(...SORTS[form.elements.sort.value](kept).slice(0, most));
    body.dataset.paged = "";
    const { sort, month } = form.elements;
    body.toggleAttribute("data-by-date", sort.value === "date" || Boolean(month?.value));
    more.hidden = kept.length <= most;
    form.querySelector("output").textContent = kept.length
      ? `${kept.length}문제`
      : "맞는 문제 없음";
  }

  const missed = chooseFromAddress(selects);
  unknown.textContent = `${missed.join(", ")}: 이 목록에 없는 조건이어서 빼고 보여 줍니다.`;
  unknown.hidden = !missed.length;
  form.addEventListener("change", () => {
    const url = new URL(location);
    for (const name of PARAMETERS) {
      const value = form.elements[name]?.value;
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
    unknown.hidden = true;
    apply();
  });
  more.addEventListener("click", () => {
    most += 2 * ROWS_A_TIME;
    history.replaceState({ ...history.state, rows: most }, "");
    apply();
  });
  onStatusChange(apply);
}
