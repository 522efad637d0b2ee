/** The mistakes that this page explains. They are read at once, since a test removes them. */

const TITLES = new Map(
  [...document.querySelectorAll(".hs-mistake[id]")].map((block) => {
    const heading = block.previousElementSibling;
    const title = heading?.matches("h2, h3, h4") && heading.textContent.replace(/#$/, "");
    return [block.id, title || block.id];
  }),
);

/** As { anchor, title }, if the page has it. */
export const lessonAt = (anchor) =>
  TITLES.has(anchor) ? { anchor, title: TITLES.get(anchor) } : undefined;
