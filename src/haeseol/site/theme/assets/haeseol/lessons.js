/** The mistakes that this page explains. They are read at once, since a test removes them. */

const TITLES = new Map(
  [...document.querySelectorAll(".hs-mistake[id]")].map((block) => {
    const heading = block.previousElementSibling;
    const title = heading?.matches("h2, h3, h4") && heading.textContent.replace(/#$/, "");
    return [block.id, title || block.id];
  }),
);

/** A version of a mistake in another language belongs to the lesson that holds it. */
const LESSON_OF = new Map(
  [...document.querySelectorAll(".hs-mistake [data-version]")].map((version) => [
    version.id,
    version.closest(".hs-mistake").id,
  ]),
);

/** As { anchor, title }, if the page has it. */
export function lessonAt(mistake) {
  const anchor = LESSON_OF.get(mistake) ?? mistake;
  return TITLES.has(anchor) ? { anchor, title: TITLES.get(anchor) } : undefined;
}
