/** The panel "내 코드 채점". */
import { element, request } from "./dom.js";
import { downloadJudge } from "./download.js";
import { Engine } from "./engine.js";
import { setStatus } from "./progress.js";
import { showResult } from "./result.js";
import { Sheet } from "./sheet.js";
import { mountStepper } from "./stepper.js";
import { load } from "./storage.js";
import { traceView } from "./trace.js";

export function startPractice(panel) {
  const id = panel.dataset.practice;
  const ui = {};
  for (const node of panel.querySelectorAll("[data-part]")) ui[node.dataset.part] = node;
  const say = (text) => {
    ui.progress.textContent = text;
  };
  const engine = new Engine(say);
  const sheet = new Sheet(id, ui, say, changed);
  let problem;
  let busy = false;

  /** A result belongs to the code that it was given for. */
  function changed(language) {
    ui.before.textContent = language.note;
    ui.before.hidden = !language.note;
    ui.elsewhere.open = !language.engine;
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
    const loads = [sheet.loadEditor(), sheet.described.engine && engine.load()];
    const failed = (await Promise.allSettled(loads)).find((it) => it.reason);
    if (failed) loadFailed(failed.reason);
    else if (!busy) say("");
  }

  const loadProblem = async () => (problem ??= await (await request(panel.dataset.kit)).text());

  /** Ask the engine, and hand its reply to `show` unless the code has changed meanwhile. */
  async function ask(action, input, show) {
    if (busy) return;
    setBusy(true);
    try {
      await sheet.opening;
      const { code, described: language } = sheet;
      if (action !== "draw" && sheet.isBlank) return say("코드를 먼저 붙여 넣으세요.");
      if (action !== "draw" && !language.engine) {
        ui.elsewhere.open = true;
        ui.download.focus();
        return say(`${language.name} 코드는 위의 세 단계로 채점합니다.`);
      }
      say("준비하는 중…");
      await loadProblem();
      ui.stop.hidden = false;
      const reply = await engine.ask({ action, problem, language, code, input });
      if (reply.stopped) return say("멈췄습니다.");
      if (action !== "draw" && code !== sheet.code)
        return say("코드가 바뀌었습니다. 다시 누르세요.");
      const passed = reply.verdict === "AC" && load("status", id) !== "revisit";
      say(passed ? setStatus(id, "solved") : "");
      show(reply);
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
      const text = action === "judge" ? reply.whole : reply.what && input;
      showResult(box, reply, {
        download: () => ui.download.click(),
        showLine: (line) => sheet.showLine(line),
        useInput: action === "judge" && text && (() => useInput(text)),
        step: text && sheet.described.steps && (() => attach(box, "step", text)),
        draw: text && ui.draw && action === "judge" && (() => attach(box, "draw", text)),
      });
      box.scrollIntoView({ block: "nearest" });
    });
  }

  /** The stepper or the figure, under the result that it explains. */
  function attach(box, action, input) {
    ask(action, input, (reply) => {
      const view = element("div", { "data-view": action });
      if (reply.steps) view.append(traceView(reply, sheet.code));
      else if (reply.figure) {
        view.className = "hs-figure";
        view.innerHTML = reply.figure; // from the page's own code, which escapes the input
        for (const stage of view.querySelectorAll(".hs-stepper")) mountStepper(stage);
      } else showResult(view, reply, {});
      box.querySelector(`[data-view=${action}]`)?.remove();
      box.append(view);
      view.scrollIntoView({ block: "nearest" });
    });
  }

  function setBusy(value) {
    busy = value;
    for (const button of [ui.judge, ui.run]) button.setAttribute("aria-disabled", value);
    if (document.activeElement === ui.stop) ui.judge.focus();
    ui.stop.hidden = true;
  }

  function useInput(text) {
    ui.input.value = text;
    ui.input.focus();
  }

  changed(sheet.described);
  ui.judge.addEventListener("click", () => attempt(ui.result, "judge"));
  ui.run.addEventListener("click", () => attempt(ui.output, "run", ui.input.value || "\n"));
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
