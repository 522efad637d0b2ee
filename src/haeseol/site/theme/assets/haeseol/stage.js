/** The room that a stepper's code gets: no line wraps that need not, and no lit line is out of sight. */

/** A figure in the running text may be wider than the text. One in a box may not. */
export const boundsOf = (stage) =>
  stage.closest("[data-view], li, .hs-home, .tabbed-block, .md-content") ?? stage.parentElement;

/** `frames` gives, for a listing, the indexes of its lit lines in each frame. */
export function fitStage(stage, listing, frames) {
  const figure = stage.closest(".hs-figure");
  const needed = widthSideBySide(stage);
  const margin = 2 * Number.parseFloat(getComputedStyle(stage).fontSize);
  const room = Math.max(boundsOf(stage).clientWidth - margin, 0);
  const isBeside = needed <= room;
  stage.classList.toggle("is-beside", isBeside);
  figure?.style.setProperty("--needed", `${isBeside ? needed : 0}px`);

  const heights = frames.map((indexes) => heightOf(indexes.map((at) => listing.children[at])));
  stage.style.setProperty("--lit", `${Math.max(...heights)}px`);
}

function widthSideBySide(stage) {
  stage.classList.add("is-beside", "is-measured");
  const width = Math.ceil(stage.getBoundingClientRect().width) + 1;
  stage.classList.remove("is-measured");
  return width;
}

function heightOf(lines) {
  const last = lines.at(-1);
  return last ? last.offsetTop + last.offsetHeight - lines[0].offsetTop : 0;
}
