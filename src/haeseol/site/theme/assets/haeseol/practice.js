/** The panel "내 코드 채점". */
import { beginFreshTry, recordVerdict } from "./attempts.js";
import { arrangeDesk } from "./desk.js";
import { element, request } from "./dom.js";
import { downloadJudge } from "./download.js";
import { Engine } from "./engine.js";
import { offerFix } from "./fix.js";
import { lessonAt } from "./lessons.js";
import { announceStatus } from "./progress.js";
import { showResult, showSamples } from "./result.js";
import { duringTest } from "./secrecy.js";
import { Sheet } from "./sheet.js";
import { sittingWith } from "./sittings.js";
import { mountStepper } from "./stepper.js";
import { traceView } from "./trace.js";

export function startPractice(panel) {
  const id = panel.dataset.practice;
  const ui = {};
  for (const node of panel.querySelectorAll("[data-part]")) ui[node.dataset.part] = node;
  const say = (text) => {
    ui.progress.textContent = text;
  };
  // In a mock test a reply passes through `duringTest`, and nothing that explains one is offered.
  const sitting = sittingWith(id);
  const engine = new Engine((text) => say(sitting ? "실행하는 중…" : text));
  ui.fresh.textContent = beginFreshTry(id, sitting);
  dispatchEvent(new Event("haeseol:cleared"));
  const sheet = new Sheet(id, ui, say, changed);
  let problem;
  let busy = false;

  /** A result belongs to the code that it was given for. */
  function changed(language) {
    ui.before.textContent = language.note;
    ui.before.hidden = !language.note;
    ui.elsewhere.open = !language.engine;
    ui.elsewhere.hidden = Boolean(sitting && language.engine);
    ui.unrunnable.hidden = Boolean(language.engine);
    for (const node of ui.elsewhere.querySelectorAll("[data-language-name]")) {
      node.textContent = language.name;
    }
    for (const node of ui.elsewhere.querySelectorAll("[data-language-suffix]")) {
      node.textContent = language.suffixes[0];
    }
    clear(ui.result);
    clear(ui.output);
  }

  function clear(box) {
    box.replaceChildren();
    delete box.dataset.verdict;
  }

  function loadFailed(error) {
    say(`채점 도구를 불러오지 못했습니다. 연결을 확인하세요. (${error.message})`);
    ui.retry.hidden = false;
  }

  async function prepare() {
    ui.retry.hidden = true;
    if (!busy) say("채점 도구를 불러오는 중…");
    const loads = [sheet.loadEditor(), sheet.described.engine && loadEngine()];
    const failed = (await Promise.allSettled(loads)).find((it) => it.reason);
    if (failed) loadFailed(failed.reason);
    else if (!busy) say("");
  }

  const loadProblem = async () => (problem ??= await (await request(panel.dataset.kit)).text());

  async function loadEngine() {
    await Promise.all([engine.load(), loadProblem()]);
    engine.expect({ problem, language: sheet.described });
  }

  /** Ask the engine, and hand its reply to `show` unless the code has changed meanwhile. */
  async function ask(action, input, show) {
    if (busy) return;
    setBusy(true);
    const at = Date.now();
    const isTyped = input === ui.input.value;
    try {
      await sheet.opening;
      const { code, described: language } = sheet;
      if (action !== "draw" && sheet.isBlank) return say("코드를 먼저 붙여 넣으세요.");
      if (action !== "draw" && !language.engine) {
        ui.elsewhere.open = true;
        ui.download.focus();
        return say(`${language.name} 코드는 '내 컴퓨터에서 돌리기'의 세 단계로 채점합니다.`);
      }
      say("준비하는 중…");
      await loadProblem();
      ui.stop.hidden = false;
      const reply = await engine.ask({ action, problem, language, code, input });
      if (reply.stopped) return say("멈췄습니다.");
      const lesson = lessonAt(reply.lesson);
      say(action === "judge" ? recordVerdict(id, reply, { at, lesson, sitting }) : "");
      announceStatus();
      if (isTyped && input.trim() !== ui.input.value.trim()) return say("입력이 바뀌었습니다.");
      if (action !== "draw" && code !== sheet.code)
        return say("코드가 바뀌었습니다. 다시 누르세요.");
      show(sitting ? duringTest(action, reply) : reply);
    } catch (error) {
      loadFailed(error);
    } finally {
      setBusy(false);
    }
  }

  function attempt(box, action, input) {
    if (busy) return;
    clear(box);
    ask(action, input, (reply) => {
      const showLine = (line) => sheet.showLine(line);
      if (reply.samples) {
        showSamples(box, reply.samples, showLine);
        return box.scrollIntoView({ block: "nearest" });
      }
      const text = !sitting && (action === "judge" ? reply.whole : reply.what && input);
      let found = {};
      const step = text && sheet.described.steps && (() => stepThrough(box, text, found.fix));
      showResult(box, reply, {
        lesson: lessonAt(reply.lesson),
        download: () => ui.download.click(),
        showLine,
        useInput: action === "judge" && text && (() => useInput(text)),
        step,
        draw: text && reply.drawable && (() => attach(box, "draw", text)),
      });
      if (action === "judge" && !sitting) {
        const question = { problem, language: sheet.described, code: sheet.code };
        found = offerFix(box, reply, { engine, question, showLine, step });
      }
      box.scrollIntoView({ block: "nearest" });
    });
  }

  function stepThrough(box, typed, fix) {
    if (!fix) return attach(box, "step", typed);
    attach(box, "part", JSON.stringify({ typed, mended: fix.code, line: fix.line }), "step");
  }

  /** The stepper or the figure, under the result that it explains. */
  function attach(box, action, input, kind = action) {
    ask(action, input, (reply) => {
      const view = element("div", { "data-view": kind });
      if (reply.steps) view.append(traceView(reply, sheet.code));
      else if (reply.figure) {
        view.className = "hs-figure";
        view.innerHTML = reply.figure; // from the page's own code, which escapes the input
        for (const stage of view.querySelectorAll(".hs-stepper")) mountStepper(stage);
      } else showResult(view, reply, {});
      box.querySelector(`[data-view=${kind}]`)?.remove();
      box.append(view);
      view.scrollIntoView({ block: "nearest" });
    });
  }

  function setBusy(value) {
    busy = value;
    panel.toggleAttribute("data-busy", value);
    for (const button of [ui.judge, ui.samples, ui.run])
      button?.setAttribute("aria-disabled", value);
    if (document.activeElement === ui.stop) ui.judge.focus();
    ui.stop.hidden = true;
  }

  function useInput(text) {
    ui.input.value = text;
    clear(ui.output);
    ui.input.focus();
  }

  /** Before the editor, to which Ctrl+Enter means a blank line. */
  function onKey(event) {
    if (!panel.open || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const run = event.target === ui.input ? ui.run : (ui.samples ?? ui.run);
    (event.shiftKey ? ui.judge : run).click();
  }

  changed(sheet.described);
  arrangeDesk(panel, ui);
  addEventListener("keydown", onKey, true);
  ui.samples?.addEventListener("click", () => attempt(ui.result, "samples"));
  ui.judge.addEventListener("click", () => attempt(ui.result, "judge"));
  ui.run.addEventListener("click", () => attempt(ui.output, "run", ui.input.value || "\n"));
  ui.input.addEventListener("input", () => clear(ui.output));
  ui.draw?.addEventListener("click", () => attach(ui.output, "draw", ui.input.value));
  ui.download.addEventListener("click", () =>
    loadProblem()
      .then((spec) => downloadJudge(spec, ui.download.dataset.file))
      .catch(loadFailed),
  );
  ui.stop.addEventListener("click", () => engine.stop());
  ui.retry.addEventListener("click", prepare);
  panel.addEventListener("toggle", () => panel.open && prepare());
  if (panel.open) prepare();
}
