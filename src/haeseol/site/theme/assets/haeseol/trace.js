/** `한 줄씩 보기`: the steps that stepping.py recorded, forward and back. */
import { button, element } from "./dom.js";

const JUMPS = { RE: "오류가 난 곳으로", WA: "틀린 답을 내는 곳으로" };

/** With a `parting`, it opens where the run parts from the mended program's. */
export function traceView({ steps, views, target, cut, outcome, input, output, parting }, code) {
  const last = steps.length - 1;
  const lines = code
    .trimEnd()
    .split("\n")
    .map((text, index) => {
      return element("div", { "data-line": index + 1 }, text || " ");
    });
  const listing = element(
    "div",
    { class: "hs-listing highlight", tabindex: 0, role: "group", "aria-label": "내 코드" },
    ...lines,
  );
  const slider = element("input", { type: "range", min: 0, max: last, "aria-label": "단계" });
  const counter = element("output", { "aria-live": "off" });
  const caption = element("p", { class: "hs-trace__caption" });
  const state = element("div", { class: "hs-state hs-trace__state", tabindex: 0 });
  const [previous, next] = [-1, 1].map((by) =>
    button(by < 0 ? "이전" : "다음", () => show(at + by)),
  );
  const [inputBytes, outputBytes] = [input, output].map((text) => new TextEncoder().encode(text));
  const textOf = (bytes, start, end) => new TextDecoder().decode(bytes.subarray(start, end));
  const sides = parting && partingView(parting);
  let at = 0;

  function show(index) {
    at = Math.max(0, Math.min(last, index));
    const step = steps[at];
    listing.querySelector(".is-running")?.classList.remove("is-running");
    const line = lines[step.line - 1];
    line?.classList.add("is-running");
    if (line) listing.scrollTop = line.offsetTop - (listing.clientHeight - line.offsetHeight) / 2;
    slider.value = at;
    counter.textContent = `${at + 1} / ${steps.length}`;
    previous.setAttribute("aria-disabled", at === 0);
    next.setAttribute("aria-disabled", at === last);
    const skipped = step.number - (steps[at - 1]?.number ?? -1) - 1;
    const upcoming = textOf(outputBytes, step.written, steps[at + 1]?.written ?? step.written);
    caption.textContent = [
      skipped && `${skipped.toLocaleString()}단계를 건너뛰었습니다.`,
      step.note || `${step.line}번째 줄을 실행할 차례입니다.`,
      at === parting?.at && partingCaption(parting),
      at === target &&
        outcome === "WA" &&
        upcoming &&
        `이 줄의 출력이 틀립니다: ${upcoming.slice(0, 60)}`,
      at === last && cut && "실행이 길어 여기까지만 보입니다.",
    ]
      .filter(Boolean)
      .join(" ");
    if (sides) sides.hidden = at !== parting.at;
    const unread = element(
      "span",
      { class: "hs-unread" },
      textOf(inputBytes, step.read, step.read + 400),
    );
    state.replaceChildren(
      ...(step.stack.length ? [row("호출", step.stack.join(" → "))] : []),
      ...step.variables.map(([name, view, changed]) => row(name, drawn(views[view]), changed)),
      row("읽은 입력", element("pre", {}, textOf(inputBytes, 0, step.read).slice(-400), unread)),
      row("쓴 출력", element("pre", {}, textOf(outputBytes, 0, step.written).slice(-400))),
    );
  }

  slider.addEventListener("input", () => show(Number(slider.value)));
  const view = element(
    "div",
    {
      class: "hs-trace",
      "data-trace": "",
      tabindex: 0,
      role: "group",
      "aria-label": "한 줄씩 보기",
    },
    listing,
    element("div", { class: "hs-controls" }, previous, next, slider, counter),
    element(
      "div",
      { class: "hs-actions" },
      parting && button("처음 틀리는 곳으로", () => show(parting.at)),
      target !== null && button(JUMPS[outcome] ?? "끝으로", () => show(target)),
    ),
    caption,
    sides,
    state,
  );
  view.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || [listing, slider, state].includes(event.target)) return;
    event.preventDefault();
    show(at + by);
  });
  show(parting?.at ?? 0);
  requestAnimationFrame(() => show(at)); // only on the page can the listing scroll to its line
  return view;
}

function partingCaption({ lines: [mine, mended] }) {
  const said = "여기서 고친 코드의 실행과 처음 갈립니다.";
  if (mine === mended || !mine || !mended) return said;
  return `${said} 이어서 내 코드는 ${mine}번째 줄로, 고친 코드는 ${mended}번째 줄로 갑니다.`;
}

function partingView({ name, values: [mine, mended] }) {
  return element(
    "div",
    { class: "hs-state hs-parting", "data-parting": "" },
    row(`내 코드: ${name}`, drawn(mine)),
    row(`고친 코드: ${name}`, drawn(mended)),
  );
}

function row(name, value, changed) {
  const label = element("b", {}, name, changed && element("small", {}, " 바뀜"));
  return element("div", changed ? { class: "is-changed" } : {}, label, element("div", {}, value));
}

function drawn(html) {
  const box = element("div");
  box.innerHTML = html; // from runners/stepping/markup.py, which escapes every value
  return box;
}
