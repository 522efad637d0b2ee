/** The languages that a page offers, as `Language.described` gives them. */

/** The language of code that has no name, by the same rule as `recognise` in languages/__init__.py. */
export function recognise(code, languages) {
  const heaviestFirst = languages.filter(({ signs }) => signs).sort((a, b) => b.weight - a.weight);
  return heaviestFirst.find(({ signs }) => new RegExp(signs, "m").test(code));
}

/** The language of `code`, if it is clearly not `current`. */
export function foreignTo(current, code, languages) {
  const found = recognise(code, languages);
  return found && found !== current && !current.accepts.includes(found.key) ? found : undefined;
}

export function languageOfFile(name, languages) {
  return languages.find(({ suffixes }) => suffixes.some((end) => name.toLowerCase().endsWith(end)));
}

/** The language to which a paste switches the editor. Lines added to a program never do. */
export function pastedLanguage(current, text, replacesAll, languages) {
  const found = text.includes("\n") ? foreignTo(current, text, languages) : undefined;
  return found && (replacesAll || new RegExp(found.whole, "m").test(text)) ? found : undefined;
}
