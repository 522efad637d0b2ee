/** Times as a reader is told them, and a test's clock. */
import { element } from "./dom.js";
import { endOf } from "./sittings.js";

const [SECOND, MINUTE] = [1000, 60_000];
const LAST_STRETCH = 10 * MINUTE;

/** 4:59:07. It shows 0:00:00 only when no time is left. */
export function countdown(ms) {
  const seconds = Math.max(0, Math.ceil(ms / SECOND));
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** 1시간 5분, or under a minute 40초. */
export function duration(ms) {
  if (ms < MINUTE) return `${Math.floor(ms / SECOND)}초`;
  const minutes = Math.floor(ms / MINUTE);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours}시간`, rest && `${rest}분`].filter(Boolean).join(" ");
}

/** It runs while it is in the page, and calls `onTick` each second. */
export function clockOf(sitting, onTick) {
  const clock = element("span", { "data-exam-clock": "", role: "timer", title: "남은 시간" });
  function show() {
    const left = endOf(sitting) - Date.now();
    clock.textContent = countdown(left);
    clock.classList.toggle("is-late", left < LAST_STRETCH);
  }
  const timer = setInterval(() => {
    if (!clock.isConnected) return clearInterval(timer);
    show();
    onTick();
  }, SECOND);
  show();
  return clock;
}
