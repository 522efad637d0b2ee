/** The reader's language: one choice, which every page and every part of a page follows. */
import { load, save } from "./storage.js";

/** Its id among the values of the kind `language`. partials/javascripts/base.html reads it too. */
const EVERYWHERE = "site/all";
const EVENT = "haeseol:language";
const root = document.documentElement;

/** The key of the language that the page shows. */
export const chosenLanguage = () => root.dataset.language;

export const onLanguageChange = (listener) => addEventListener(EVENT, () => listener());

/** `control` is the header's, whose options are the languages to choose from. */
export function mountChoice(control) {
  const options = [...control.options];
  const keyOf = (name) => options.find(({ text }) => text === name?.trim())?.value;

  function show(key) {
    if (!options.some(({ value }) => value === key)) return;
    const changed = key !== chosenLanguage();
    root.dataset.language = control.value = key;
    for (const box of document.querySelectorAll(".hs-versions")) pressTab(box, key);
    for (const label of document.querySelectorAll(".tabbed-labels > label")) {
      if (keyOf(label.textContent) !== key || label.control.checked) continue;
      label.control.checked = true;
      label.control.dispatchEvent(new Event("change")); // Material moves its underline
    }
    if (changed) dispatchEvent(new Event(EVENT));
  }

  /** What the reader pressed stays where it is, though the code above it changes in length. */
  function choose(key, pressed) {
    const before = pressed.getBoundingClientRect().top;
    save("language", EVERYWHERE, key);
    show(key);
    scrollBy(0, pressed.getBoundingClientRect().top - before);
  }

  control.addEventListener("change", () => choose(control.value, control));
  document.addEventListener("click", ({ target }) => {
    const tab = target.closest(".hs-versions__tabs button");
    if (tab) choose(tab.value, tab);
  });
  document.addEventListener("change", ({ target }) => {
    const label = target.matches(".tabbed-set > input") && target.labels[0];
    const key = label && keyOf(label.textContent);
    if (key && key !== chosenLanguage()) choose(key, label);
  });
  // Another tab, this one come back from the browser's history, or an imported file.
  for (const name of ["storage", "pageshow", "haeseol:status"]) {
    addEventListener(name, () => show(load("language", EVERYWHERE)));
  }

  // One who has not chosen gets the language of the mistake that the judge linked to, or of a tab.
  const linked = document.getElementById(location.hash.slice(1))?.dataset.version;
  show(chosenLanguage());
  show(load("language", EVERYWHERE) ?? linked ?? keyOf(globalThis.__md_get("__tabs")?.[0]));
}

/** The pressed tab is that of the version in view, which may be standing in for a missing one. */
function pressTab(box, key) {
  const shown = box.querySelector(`:scope > [data-for~="${key}"]`).dataset.name;
  for (const tab of box.firstElementChild.children) {
    tab.setAttribute("aria-pressed", tab.textContent === shown);
  }
}
