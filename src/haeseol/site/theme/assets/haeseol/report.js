/** What a reader is told once a test is over. */
import { duration } from "./clock.js";
import { addressOf, element } from "./dom.js";
import { FAILURES } from "./log.js";
import { showResult } from "./result.js";
import { endOf, outcomes } from "./sittings.js";

const isPass = ({ solvedAfter }) => solvedAfter !== null;

export function scoreOf(sitting) {
  const rows = outcomes(sitting);
  return `${rows.length}문제 중 ${rows.filter(isPass).length}문제 맞음`;
}

export function standing(outcome) {
  const badge = (kind, text) =>
    element("span", { class: `hs-standing hs-standing--${kind}` }, text);
  if (isPass(outcome)) return badge("right", "맞음");
  return outcome.submissions.length ? badge("wrong", "틀림") : badge("none", "내지 않음");
}

/** Its elements. The stages are added when the promise `loading` gives the course. */
export function reportOf(sitting, loading) {
  const rows = outcomes(sitting);
  const used = `${duration(sitting.minutes * 60_000)} 중 ${duration(endOf(sitting) - sitting.started)} 사용`;
  const stages = element("div");
  loading.then((course) => stages.append(...stagesToRevisit(rows, course ?? [])));
  return [
    element("h2", { tabindex: "-1" }, "결과"),
    element(
      "p",
      { class: "hs-score" },
      element("b", {}, scoreOf(sitting)),
      " ",
      element("span", {}, used),
    ),
    table(rows),
    ...rows.flatMap((row) => failuresOf(row, sitting)),
    stages,
  ];
}

function table(rows) {
  const heads = ["문제", "결과", "쓴 시간", "제출"].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const lines = rows.map((row) => {
    const cells = [
      element("a", { href: addressOf(row.url) }, row.title),
      standing(row),
      row.spent ? duration(row.spent) : "–",
      `${row.submissions.length}번`,
    ];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  });
  const head = element("thead", {}, element("tr", {}, ...heads));
  return element("table", { class: "hs-table hs-outcomes" }, head, element("tbody", {}, ...lines));
}

function failuresOf({ title, url, failures }, sitting) {
  if (!failures.length) return [];
  const folds = failures.map((failure) => {
    const { at, verdict, reply, lesson } = failure;
    const body = element("div", { class: "hs-result" });
    const kept = reply ?? { note: "저장 공간이 모자라 반례를 남기지 못했습니다." };
    showResult(
      body,
      { ...kept, outcome: verdict },
      { lesson: lesson && { ...lesson, page: addressOf(url) } },
    );
    body.querySelector(".hs-verdict").remove();
    const name = element("b", {}, FAILURES[verdict] ?? "컴파일 에러");
    const summary = element("summary", {}, `시작하고 ${duration(at - sitting.started)} 뒤 `, name);
    const fold = element("details", { class: "hs-sample" }, summary, body);
    fold.open = failure === failures.at(-1);
    return fold;
  });
  return [element("h3", {}, `${title}에서 틀린 것`), ...folds];
}

function stagesToRevisit(rows, course) {
  const titles = new Map(); // of the problems, by stage
  for (const row of rows.filter((each) => !isPass(each) || each.failures.length)) {
    const stage = course.find(({ id }) => id === row.id)?.stage;
    if (stage) titles.set(stage, [...(titles.get(stage) ?? []), row.title]);
  }
  const items = [...titles.keys()]
    .sort((a, b) => a.number - b.number)
    .map((stage) => {
      const link = element(
        "a",
        { href: addressOf(stage.url) },
        `${stage.number}단계 ${stage.title}`,
      );
      return element("li", {}, link, element("p", {}, titles.get(stage).join(", ")));
    });
  if (!items.length) return [];
  return [element("h3", {}, "돌아가 볼 단계"), element("ol", { class: "hs-list" }, ...items)];
}
