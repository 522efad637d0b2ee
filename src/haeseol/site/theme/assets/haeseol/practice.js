/** The panel "내 코드 채점". Nothing heavy is fetched until it is opened. */
import { request } from "./dom.js";
import { createEditor } from "./editor.js";
import { Engine } from "./engine.js";
import { setStatus } from "./progress.js";
import { showResult } from "./result.js";
import { load, save } from "./storage.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

export function mountPractice(panel) {
  const id = panel.dataset.practice;
  const ui = {};
  for (const node of panel.querySelectorAll("[data-part]")) ui[node.dataset.part] = node;
  const say = (text) => {
    ui.progress.textContent = text;
  };
  const engine = new Engine(say);
  const help = ui.note.textContent;
  let editor;
  let editorLoad;
  let kit;
  let fileRead;
  let busy = false;

  function keep(code) {
    ui.code.value = code;
    ui.note.textContent = save("draft", id, code || null) || help;
  }

  function loadFailed(error) {
    say(`채점 도구를 불러오지 못했습니다. 연결을 확인하세요. (${error.message})`);
    ui.retry.hidden = false;
  }

  async function prepare() {
    ui.retry.hidden = true;
    if (!busy) say("채점 도구를 불러오는 중…");
    editorLoad ??= createEditor(ui.code, keep).then(
      (created) => {
        editor = created;
      },
      (error) => {
        editorLoad = undefined;
        throw error;
      },
    );
    const failed = (await Promise.allSettled([editorLoad, engine.load()])).find((it) => it.reason);
    if (failed) loadFailed(failed.reason);
    else if (!busy) say("");
  }

  async function ask(box, input) {
    if (busy) return;
    setBusy(true);
    box.replaceChildren();
    delete box.dataset.verdict;
    try {
      await fileRead;
      if (!ui.code.value.trim()) return say("코드를 먼저 붙여 넣으세요.");
      say("준비하는 중…");
      kit ??= await (await request(panel.dataset.kit)).text();
      ui.stop.hidden = false;
      const reply = await engine.ask(kit, ui.code.value, input);
      if (reply.stopped) return say("멈췄습니다.");
      say(reply.verdict === "AC" ? setStatus(id, "solved") : "");
      showResult(box, reply, { showLine: (line) => editor?.showLine(line), useInput });
    } catch (error) {
      loadFailed(error);
    } finally {
      setBusy(false);
    }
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

  async function openFile(file) {
    if (/\.(cpp|java)$/i.test(file.name))
      return say("C++와 Java는 아래의 터미널 명령으로 채점하세요.");
    const code = file.size > MAX_FILE_BYTES ? null : decode(await file.arrayBuffer());
    if (code === null) return say("2 MB 이하의 텍스트 파일만 열 수 있습니다.");
    if (editor) editor.replace(code);
    else keep(code);
  }

  ui.code.value = load("draft", id) ?? "";
  ui.code.addEventListener("input", () => keep(ui.code.value));
  ui.file.addEventListener("change", () => {
    if (ui.file.files.length) fileRead = openFile(ui.file.files[0]);
    ui.file.value = "";
  });
  ui.judge.addEventListener("click", () => ask(ui.result));
  ui.run.addEventListener("click", () => ask(ui.output, ui.input.value));
  ui.stop.addEventListener("click", () => engine.stop());
  ui.retry.addEventListener("click", prepare);
  panel.addEventListener("toggle", () => panel.open && prepare());
  if (panel.open) prepare();
}

function decode(buffer) {
  const [first, second] = new Uint8Array(buffer);
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[[first, second]];
  for (const encoding of marked ? [marked] : ["utf-8", "euc-kr"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(buffer);
      if (!text.includes("\0")) return text;
    } catch {}
  }
  return null;
}
