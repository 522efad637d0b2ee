/** The code in the panel: its language, its draft, and every way in which it can be replaced. */
import { chosenLanguage, onLanguageChange } from "./choice.js";
import { element } from "./dom.js";
import { draftKind, earlier, keepEarlier } from "./drafts.js";
import { createEditor } from "./editor.js";
import { foreignTo, languageOfFile, pastedLanguage } from "./languages.js";
import { load, save } from "./storage.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;
// An edit that removes more characters than this at once leaves an earlier version behind.
const LARGE_DELETION = 40;

export class Sheet {
  #editor;
  #loading;
  #saved; // what this tab last read from storage or wrote to it
  #unsaved = new Map(); // by language, the code that storage refused

  constructor(id, ui, say, onChange) {
    Object.assign(this, { id, ui, say, onChange });
    this.languages = JSON.parse(ui.language.dataset.languages);
    ui.language.value = this.#firstLanguage();
    this.#restore();
    ui.code.addEventListener("input", () => this.#edited(ui.code.value));
    ui.code.addEventListener("paste", (event) => {
      const { value, selectionStart, selectionEnd } = ui.code;
      const left = value.slice(0, selectionStart) + value.slice(selectionEnd);
      if (this.#pasted(event.clipboardData.getData("text/plain"), left)) event.preventDefault();
    });
    ui.overwrite.addEventListener("click", () => this.#edited(this.code, { isSure: true }));
    ui.reset.addEventListener("click", () => this.#take(this.#starter, this.language));
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
    ui.language.addEventListener("change", () => this.#choose(ui.language.value));
    onLanguageChange(() => {
      if (this.languages.some(({ key }) => key === chosenLanguage()))
        this.#choose(chosenLanguage());
    });
    ui.history.addEventListener("change", () => {
      const version = earlier(id)[ui.history.value];
      if (version) this.#take(version.code, version.language);
    });
    const openChosen = () => {
      if (ui.file.files.length) this.opening = this.#open(ui.file.files[0]);
      ui.file.value = "";
    };
    ui.file.addEventListener("change", openChosen);
    openChosen(); // on a slow connection, one may have been chosen before this script came
    for (const name of ["indent", "outdent"]) {
      ui[name].addEventListener("click", () => this.#editor?.[name]());
    }
    // Another tab, or this one come back from the browser's history.
    for (const name of ["storage", "pageshow", "haeseol:cleared"]) {
      addEventListener(name, () => {
        const isStale = load(draftKind(this.language), id) !== this.#saved;
        if (isStale && !this.#unsaved.has(this.language)) this.#restore();
        this.#listEarlier();
      });
    }
  }

  get language() {
    return this.ui.language.value;
  }

  /** The chosen language's description. */
  get described() {
    return this.languages.find(({ key }) => key === this.language);
  }

  get code() {
    return this.ui.code.value;
  }

  get isBlank() {
    return !this.code.trim() || this.code === this.#starter;
  }

  get #starter() {
    return this.described.starter;
  }

  loadEditor() {
    const hooks = {
      onChange: (code) => this.#edited(code),
      onPaste: (text, left) => this.#pasted(text, left),
    };
    this.#loading ??= createEditor(this.ui.code, hooks).then(
      (editor) => {
        this.#editor = editor;
        editor.open(this.language, this.code, this.described.editor);
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  showLine(number) {
    this.#editor?.showLine(number);
  }

  /** Where this problem has a draft, the language of that, so that no code seems lost. Else the reader's. */
  #firstLanguage() {
    const options = [...this.ui.language.options];
    const liked = [load("language", this.id), chosenLanguage()];
    const all = [...liked, ...options.map(({ value }) => value)];
    const drafted = all.filter((key) => key && load(draftKind(key), this.id));
    const chosen = [...drafted, chosenLanguage()];
    return chosen.find((key) => options.some(({ value }) => value === key)) ?? options[0].value;
  }

  #other(code) {
    return foreignTo(this.described, code, this.languages)?.key;
  }

  /** Takes a program of another language. `left` is what the paste would leave of this draft. */
  #pasted(text, left) {
    const other = pastedLanguage(this.described, text, !left.trim(), this.languages);
    if (other) this.#take(text.replace(/\r\n?/g, "\n"), other.key);
    return Boolean(other);
  }

  #choose(language) {
    this.ui.language.value = language;
    save("language", this.id, language);
    this.#restore();
  }

  #restore() {
    this.#saved = load(draftKind(this.language), this.id);
    const unsaved = this.#unsaved.get(this.language);
    this.ui.code.value = unsaved ?? this.#saved ?? this.#starter;
    this.#editor?.open(this.language, this.code, this.described.editor);
    if (unsaved !== undefined) return this.#edited(unsaved);
    this.#warn("", false);
    this.#listEarlier();
    this.onChange(this.described);
  }

  /** Put code in place of a language's draft, which stays among the earlier versions. */
  #take(code, language) {
    const switched = language !== this.language;
    if (switched) this.#choose(language);
    const replaced = !this.isBlank && this.code !== code;
    if (replaced && keepEarlier(this.id, language, this.code)) {
      if (!confirm("쓰던 코드를 따로 남기지 못했습니다. 그래도 바꿀까요?")) return;
    }
    this.#edited(code, { isSure: replaced });
    this.#editor?.replace(code);
    const name = this.ui.language.selectedOptions[0].text;
    const said = [
      switched && `${name} 코드로 봅니다.`,
      replaced && "쓰던 것은 '이전 코드'에 있습니다.",
    ];
    this.say(said.filter(Boolean).join(" "));
  }

  /** Unless the reader `isSure`, a stored draft that could not be kept is not written over. */
  #edited(code, { isSure = false } = {}) {
    this.ui.code.value = code;
    const kind = draftKind(this.language);
    const stored = load(kind, this.id);
    // Written by another tab since we last looked, or about to lose much of itself in one stroke.
    const isAtRisk =
      stored && stored !== code && (stored !== this.#saved || lost(stored, code) > LARGE_DELETION);
    const unkept = isAtRisk ? keepEarlier(this.id, this.language, stored) : "";
    const isHeldBack = Boolean(unkept) && !isSure;
    const failure = isHeldBack ? unkept : save(kind, this.id, code || null);
    if (failure) {
      this.#unsaved.set(this.language, code);
    } else {
      this.#unsaved.delete(this.language);
      this.#saved = load(kind, this.id);
    }
    this.#warn(failure, isHeldBack);
    this.#listEarlier();
    this.onChange(this.described);
  }

  #warn(failure, isHeldBack) {
    this.ui.warning.hidden = !failure;
    this.ui.overwrite.hidden = !isHeldBack;
    this.ui.note.textContent = failure && `${failure} 먼저 저장한 코드는 그대로 있습니다.`;
  }

  #listEarlier() {
    const options = earlier(this.id).map(({ at, language, code }, value) => {
      const when = new Date(at).toLocaleString("ko", { dateStyle: "short", timeStyle: "short" });
      const lines = code.trimEnd().split("\n").length;
      return element("option", { value }, `${when} · ${language} ${lines}줄`);
    });
    this.ui.history.replaceChildren(element("option", { value: "" }, "이전 코드"), ...options);
    this.ui.history.hidden = !options.length;
  }

  async #open(file) {
    const code = file.size > MAX_FILE_BYTES ? null : decode(await file.arrayBuffer());
    if (code === null) return this.say("2 MB 이하의 텍스트 파일만 열 수 있습니다.");
    if (!code.trim()) return this.say("빈 파일이어서 열지 않았습니다.");
    const named = languageOfFile(file.name, this.languages);
    this.#take(code.replace(/\r\n?/g, "\n"), named?.key ?? this.#other(code) ?? this.language);
  }
}

/** How many characters of `before` one edit removed. */
function lost(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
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
