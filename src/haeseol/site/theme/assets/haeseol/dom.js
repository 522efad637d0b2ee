/** The site's root, wherever it is served. */
export const ROOT = new URL("../../", import.meta.url);

/** A path under the root. Whatever an imported file holds, it leads nowhere else. */
export const addressOf = (path) => ROOT.href + path;

/** An element with attributes and children. Strings become text, never markup. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

/** The elements under `root` that have a `data-part`, by its value. */
export const partsOf = (root) =>
  Object.fromEntries([...root.querySelectorAll("[data-part]")].map((it) => [it.dataset.part, it]));

/** A response that is known to be good. */
export async function request(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response;
}

export function button(text, action) {
  const node = element("button", { type: "button", class: "hs-button" }, text);
  node.addEventListener("click", action);
  return node;
}

export function offerFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
}
