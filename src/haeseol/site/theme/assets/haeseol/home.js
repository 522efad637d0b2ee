/** The home page's main button, for a reader who has been here before. */
import { loadCourse } from "./course.js";
import { addressOf } from "./dom.js";
import { hasRecords, showInstallNotice } from "./installing.js";
import { onStatusChange } from "./progress.js";
import { firstThingToday, lastVisited } from "./today.js";

const link = document.querySelector("[data-resume]");
let loading;

onStatusChange(async () => {
  if (!lastVisited() && !hasRecords()) return;
  loading ??= loadCourse().catch(() => []); // the buttons for a new reader remain
  const thing = firstThingToday(await loading, link.dataset.resume);
  link.hidden = !thing;
  link.nextElementSibling?.classList.toggle("hs-button--main", !thing);
  if (thing) Object.assign(link, { href: addressOf(thing.url), textContent: thing.text });
});
showInstallNotice();
