/** Showing the judge's reply. All of it is text: much of it came from the reader's program. */
import { button, element } from "./dom.js";

const LIMIT = {
  verdict: "LIMIT",
  heading: "브라우저에서는 판정할 수 없습니다",
  advice:
    "코드가 틀렸다는 뜻이 아닙니다. 채점기를 받아 터미널에서 `python 받은-파일 내-파일`로 채점해 보세요.",
};

function pane(label, text, kind) {
  if (text === undefined) return null;
  const body = element("pre", { tabindex: "0" }, text || "(비어 있음)");
  const heading = element("div", { class: "hs-label" }, label);
  return element("div", { class: `hs-pane hs-pane--${kind}` }, heading, body);
}

/** A sentence whose `quoted` parts are code. */
export function withCode(sentence) {
  return sentence.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** `lesson` is { anchor, title }, and has a `page` unless it is on this one. */
function lessonLink(lesson, certain) {
  if (!lesson) return null;
  const link = element("a", { href: `${lesson.page ?? ""}#${lesson.anchor}` }, lesson.title);
  const said = certain ? "이 해설이 다루는 실수와 같은 답을 냅니다: " : "아마 이 실수입니다: ";
  return element("p", {}, said, link);
}

export function showResult(box, given, { showLine, useInput, step, draw, download, lesson }) {
  const reply = given.limit ? { ...LIMIT, note: `${given.limit} ${LIMIT.advice}` } : given;
  const panes = [
    pane(`반례 (${reply.origin})`, reply.input, "wide"),
    pane(`맞는 ${reply.what}`, reply.expected, "right"),
    pane(
      `내 ${reply.what}`,
      reply.actual,
      reply.verdict || reply.outcome === "WA" ? "wrong" : "plain",
    ),
    pane("함수가 출력한 것 (채점하지 않음)", reply.printed || undefined, "wide"),
    pane(
      reply.line ? `${reply.line}번째 줄의 오류` : "표준 오류",
      reply.error || undefined,
      "wide",
    ),
  ];
  const actions = [
    given.limit && download && button("채점기 받기", download),
    step && button("한 줄씩 보기", step),
    draw && button("맞는 풀이를 그림으로 보기", draw),
    reply.line && showLine && button(`${reply.line}번째 줄로 가기`, () => showLine(reply.line)),
    useInput && button("반례를 내 입력에 넣기", useInput),
  ];
  const parts = [
    element("p", { class: "hs-verdict" }, reply.heading, reply.line && ` (${reply.line}번째 줄)`),
    reply.note && element("p", {}, ...withCode(reply.note)),
    reply.hint && element("p", { class: "hs-cause" }, ...withCode(reply.hint)),
    ...(reply.notes ?? []).map((note) => element("p", {}, ...withCode(note))),
    lessonLink(lesson, reply.certain),
    element("div", { class: "hs-panes" }, ...panes),
    element("div", { class: "hs-actions" }, ...actions),
  ];
  box.replaceChildren(...parts.filter(Boolean));
  if (reply.verdict) box.dataset.verdict = reply.verdict;
}

/** A row for each sample. The first that fails is open. */
export function showSamples(box, samples, showLine) {
  const failed = samples.filter(({ outcome }) => outcome !== "AC");
  const rows = samples.map((sample, index) => {
    const details = element("div");
    showResult(details, { ...sample, input: undefined }, { showLine });
    details.querySelector(".hs-verdict").remove();
    details.querySelector(".hs-panes").prepend(pane("입력", sample.input, "wide"));
    const title = element("summary", {}, `예제 ${index + 1} `, element("b", {}, sample.heading));
    const row = element(
      "details",
      { class: "hs-sample", "data-outcome": sample.outcome },
      title,
      details,
    );
    row.open = sample === failed[0];
    return row;
  });
  const passed = samples.length - failed.length;
  const heading = `예제 ${samples.length}개 중 ${passed}개 통과`;
  box.replaceChildren(element("p", { class: "hs-verdict" }, heading), ...rows);
}
