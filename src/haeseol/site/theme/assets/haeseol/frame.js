/** What every page has: the menu, the colour scheme, printing, and the way back in from home. */

export function mountMenu(button) {
  const drawer = document.getElementById("__drawer");
  const menu = document.querySelector(".hs-nav");
  button.addEventListener("click", () => drawer.click());
  drawer.addEventListener("change", () => {
    button.setAttribute("aria-expanded", drawer.checked);
    const first = menu?.querySelector("[aria-current]") ?? menu?.querySelector("a");
    (drawer.checked ? first : button)?.focus();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && drawer.checked && drawer.click());
  menu?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", container: "nearest" });
}

/** Until the reader chooses, nothing is stored (see `__md_set`), and the system is followed. */
export function mountPalette(form) {
  for (const input of form.querySelectorAll("input")) {
    matchMedia(input.dataset.mdColorMedia).addEventListener("change", ({ matches }) => {
      if (matches && !globalThis.__md_get("__palette")) input.click();
    });
  }
  for (const name of ["click", "keydown"]) {
    const chose = ({ isTrusted }) => {
      if (isTrusted) globalThis.__hs_chose = true;
    };
    form.addEventListener(name, chose, true);
  }
}

/** What is folded away would be missing from the paper. */
export function openForPrint() {
  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("article details:not([open], .hs-practice)")];
    for (const box of opened) box.open = true;
  });
  addEventListener("afterprint", () => {
    for (const box of opened) box.open = false;
  });
}

export function rememberVisit() {
  globalThis.__md_set("__visited", { url: location.pathname });
}

/**
 * Material points a copy button at its block by the nearest id, so all the blocks in one
 * element with an id would copy the first. This runs before Material adds the buttons.
 */
export function nameCodeBlocks() {
  for (const [index, block] of document.querySelectorAll("pre:not([id])").entries()) {
    block.id = `block-${index}`;
  }
}
