/** A problem's page during a mock test: the task, the judge and the clock, and nothing else. */
import { clockOf } from "./clock.js";
import { addressOf, element } from "./dom.js";
import "./lessons.js"; // which reads the page before it is stripped
import { onStatusChange } from "./progress.js";
import { endOf, outcomes, runningSitting, sittingWith, visit } from "./sittings.js";

// As in exams.css, which hides the rest until this module has run.
const KEPT_IN_ARTICLE = ".hs-problem, .hs-task, .hs-practice, [data-task]";
const KEPT_IN_HEADER = "h1, dl";
const TELLING = [
  ".hs-problem dl > :not([data-task])",
  ".hs-task :is(.hs-hint, .hs-mistake)",
  "[data-explains]",
  ".md-sidebar nav",
  ".hs-onwards",
  ".md-skip",
  "meta[name=description]",
  "meta[property='og:description']",
].join();

export const reportAddress = (sitting) => `${addressOf(sitting.page)}?sitting=${sitting.started}`;

/** Also leaves word for the script in problem.html, which must know before anything is painted. */
export function markTesting(sitting) {
  document.documentElement.toggleAttribute("data-testing", Boolean(sitting));
  const running = runningSitting();
  const word = running && { until: endOf(running), problems: running.problems.map(({ id }) => id) };
  if (word || globalThis.__md_get("__testing")) globalThis.__md_set("__testing", word ?? null);
}

export function enterTest(sitting, id, panel) {
  strip();
  if (panel) {
    panel.open = true;
    panel.querySelector("summary").addEventListener("click", (event) => event.preventDefault());
  }
  // Code sent in before the end is judged to the end.
  const leaveIfOver = () => {
    if (sittingWith(id)?.started === sitting.started || panel?.hasAttribute("data-busy")) return;
    clock.remove();
    location.replace(reportAddress(sitting));
  };
  const clock = clockOf(sitting, leaveIfOver);
  const tabs = element("nav", { class: "hs-exam-tabs", "aria-label": "시험 문제" });
  const back = element("a", { href: addressOf(sitting.page), class: "hs-button" }, "시험 화면");
  const title = element("b", {}, sitting.title);
  const bar = element("div", { class: "hs-exam-bar" }, title, tabs, clock, back);
  document.querySelector(".md-header__inner").prepend(bar);
  onStatusChange(() => {
    const rows = outcomes(sittingWith(id) ?? sitting);
    tabs.replaceChildren(...rows.map((row, index) => tab(row, index, row.id === id)));
  });
  const arrive = () => !document.hidden && sittingWith(id) && visit(sitting, id);
  for (const name of ["pageshow", "visibilitychange"]) addEventListener(name, arrive);
  arrive();
}

function tab({ title, url, solvedAfter }, index, isCurrent) {
  const isSolved = solvedAfter !== null;
  const label = `${index + 1}. ${title}${isSolved ? " (맞음)" : ""}`;
  const link = element("a", { href: addressOf(url), title, "aria-label": label }, index + 1);
  link.classList.toggle("is-solved", isSolved);
  if (isCurrent) link.setAttribute("aria-current", "page");
  return link;
}

function strip() {
  const unwanted = [
    `article.md-typeset > :not(${KEPT_IN_ARTICLE})`,
    `.hs-problem > :not(${KEPT_IN_HEADER})`,
    TELLING,
  ];
  for (const node of document.querySelectorAll(unwanted.join())) node.remove();
  for (const link of document.querySelectorAll(".hs-task a[href]:not(.headerlink)")) {
    link.replaceWith(...link.childNodes);
  }
}
