/** CodeMirror, loaded through the page's import map when the panel is first opened. */
import { request } from "./dom.js";

const PACKAGES = ["view", "state", "language", "commands", "lang-python"];

export async function createEditor(textarea, { onChange, onPaste }) {
  // A browser remembers a failed import until the page is reloaded, but not a failed fetch.
  const { imports } = JSON.parse(document.querySelector("script[type=importmap]").textContent);
  const names = Object.keys(imports).filter((name) => !/pyodide|clang|wasi|java/.test(name));
  await Promise.all(names.map(async (name) => (await request(import.meta.resolve(name))).blob()));
  const [view, state, language, commands, parsed] = await Promise.all(
    PACKAGES.map((name) => import(`@codemirror/${name}`)),
  );
  const { classHighlighter } = await import("@lezer/highlight");
  const modes = import.meta.resolve("@codemirror/legacy-modes");
  const legacy = { ...(await import(modes)), ...(await import(new URL("javascript.js", modes))) };
  const syntax = new state.Compartment();

  const extensions = [
    view.lineNumbers(),
    view.highlightActiveLineGutter(),
    commands.history(),
    language.indentOnInput(),
    language.bracketMatching(),
    language.indentUnit.of("    "),
    language.syntaxHighlighting(classHighlighter),
    state.EditorState.tabSize.of(4),
    syntax.of([]),
    view.EditorView.domEventHandlers({
      paste(event, { state: now }) {
        const { from, to } = now.selection.main;
        const left = now.sliceDoc(0, from) + now.sliceDoc(to);
        return onPaste(event.clipboardData.getData("text/plain"), left);
      },
    }),
    // Escape, then Tab, leaves the editor: CodeMirror does that by itself.
    view.keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, commands.indentWithTab]),
    view.EditorView.contentAttributes.of({ "aria-label": "내 코드", tabindex: "0" }),
    view.EditorView.updateListener.of((update) => {
      if (update.docChanged) onChange(update.state.doc.toString());
    }),
  ];
  const editor = new view.EditorView({ doc: textarea.value, extensions });
  const drafts = new Map(); // the state of each that is not shown, with its undo history
  let shown;
  const focused = document.activeElement === textarea;
  textarea.hidden = true;
  textarea.after(editor.dom);
  if (focused) {
    editor.dispatch({ selection: { anchor: textarea.selectionStart } });
    editor.focus();
  }
  const focusing = (command) => () => {
    command(editor);
    editor.focus();
  };
  return {
    indent: focusing(commands.indentMore),
    outdent: focusing(commands.indentLess),
    /** Undo never leads from one draft to another, nor back past what another tab wrote. */
    open(draft, doc, name) {
      drafts.set(shown ?? draft, editor.state);
      shown = draft;
      const kept = drafts.get(draft);
      const isCurrent = kept?.doc.toString() === doc;
      editor.setState(isCurrent ? kept : state.EditorState.create({ doc, extensions }));
      const simple = legacy[name] ? language.StreamLanguage.define(legacy[name]) : [];
      editor.dispatch({ effects: syntax.reconfigure(parsed[name]?.() ?? simple) });
    },
    replace: (insert) =>
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } }),
    showLine(number) {
      const { from, to } = editor.state.doc.line(Math.min(number, editor.state.doc.lines));
      editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      editor.focus();
      editor.dom.scrollIntoView({ block: "nearest" });
    },
  };
}
