/** Under a failing verdict: the faulty line first, and the change only when it is asked for. */
import { button, element } from "./dom.js";
import { LET_FINISH } from "./engine.js";
import { findFix } from "./mending.js";
import { withCode } from "./result.js";

const MENDABLE = ["WA", "RE", "TLE", "MLE", "OLE", "CE"];
const NOT_FOUND = "한 줄만 바꿔서 통과하는 방법은 찾지 못했습니다.";
const STOPPED = "틀린 줄 찾기를 멈췄습니다.";

/**
 * Starts the search, which ends when `box` is cleared. `question` is { problem, language, code }.
 * The result has `fix` once one is found.
 */
export function offerFix(box, verdict, { engine, question, showLine, step }) {
  const found = {};
  if (!MENDABLE.includes(verdict.verdict)) return found;
  const stopping = new AbortController();
  const progress = element("progress", { max: 1, "aria-label": "틀린 줄 찾기" });
  const stop = button("그만 찾기", () => stopping.abort());
  const section = element("div", { class: "hs-fix", "data-fix": "searching" });
  section.append(element("div", { class: "hs-actions" }, "틀린 줄을 찾는 중…", progress, stop));
  box.querySelector(".hs-panes").before(section);
  const cleared = new MutationObserver(() => section.isConnected || stopping.abort(LET_FINISH));
  cleared.observe(box, { childList: true });

  let isStopped = false;
  const ask = async (action, code, input) => {
    const reply = await engine.ask({ ...question, action, code, input }, stopping.signal);
    isStopped ||= reply.stopped;
    return reply;
  };
  const show = (state, ...parts) => {
    const hadFocus = section.contains(document.activeElement);
    section.dataset.fix = state;
    section.replaceChildren(...parts);
    section.tabIndex = -1;
    if (hadFocus) section.focus();
  };
  findFix(ask, question.code, verdict, (share) => progress.setAttribute("value", share))
    .then((fix) => {
      found.fix = fix;
      if (fix) show("found", ...fixView(fix, showLine, step));
      else if (isStopped) show("stopped", STOPPED);
      else show("none", NOT_FOUND);
    })
    .catch(() => show("stopped", STOPPED)) // the engine could not be loaded again
    .finally(() => cleared.disconnect());
  return found;
}

function fixView({ line, old, text, why }, showLine, step) {
  const change = element(
    "details",
    {},
    element("summary", {}, "어떻게 바꾸는지 보기"),
    element(
      "pre",
      { tabindex: 0 },
      element("del", {}, `- ${old}`),
      element("ins", {}, `+ ${text}`),
    ),
    element("p", {}, ...withCode(why)),
  );
  return [
    element(
      "p",
      { "data-fix-line": line },
      element("b", {}, `${line}번째 줄`),
      "만 바꾸면 이 사이트의 입력을 모두 통과합니다. ",
      element("code", {}, old.trim()),
    ),
    element(
      "div",
      { class: "hs-actions" },
      button("그 줄로 가기", () => showLine(line)),
      step && button("실행이 갈리는 곳 보기", step),
    ),
    change,
  ];
}
