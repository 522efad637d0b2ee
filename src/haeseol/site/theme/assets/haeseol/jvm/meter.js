/**
 * The limits on time and memory. Translated code counts its loops' rounds and its allocations,
 * and calls `poll` every so often with the references that its frame holds.
 */
import { Census } from "./census.js";
import { Stop, Undecided } from "./stops.js";

/** Rounds between two polls. */
export const PERIOD = 30_000;
/** Polls are never so far apart unless the worker was halted, as a phone does to a hidden tab. */
const MAX_GAP_MILLISECONDS = 500;
const MEGABYTE = 1024 * 1024;
/** Only Chromium tells how much there is. */
const DEVICE_GIGABYTES = Math.min(globalThis.navigator?.deviceMemory ?? 8, 8);
/** A browser ends the whole tab when a worker has no memory left. */
const MAX_HOST_BYTES = 150 * MEGABYTE * DEVICE_GIGABYTES;
/** For so many polls after a census begins, every one is made, to hear from the outer frames. */
const CENSUS_POLLS = 100_000;
/** Bytes that are filled or copied in about the time of a round. */
const BYTES_PER_ROUND = 64;

export const meter = { spent: 0, allocated: 0 };
/** The references of recursive calls that are under way, which no poll would show. */
export const held = { depth: 0, frames: [] };

const UNLIMITED = {
  left: Infinity,
  read: 0,
  maxBytes: Infinity,
  nextCensus: Infinity,
  count: null,
};
let run = { ...UNLIMITED };

/** `staticRoots` gives the values of the program's static fields. */
export function startMeter(seconds, megabytes, staticRoots) {
  const maxBytes = megabytes * MEGABYTE;
  const nextCensus = Math.min(maxBytes, MAX_HOST_BYTES);
  const clock = { left: seconds * 1000, read: performance.now() };
  run = { ...clock, maxBytes, nextCensus, count: null, staticRoots };
  meter.spent = meter.allocated = 0;
}

export function secondsLeft() {
  const now = performance.now();
  run.left -= Math.min(now - run.read, MAX_GAP_MILLISECONDS);
  run.read = now;
  return run.left / 1000;
}

export function stopMeter() {
  run = { ...UNLIMITED };
  Object.assign(held, { depth: 0, frames: [] });
}

/** For work that is the page's and not the program's. */
export function offTheClock(work) {
  secondsLeft();
  const result = work();
  run.read = performance.now();
  return result;
}

export function outOfDeviceMemory() {
  return new Undecided("이 기기의 메모리가 모자랍니다.");
}

/** Before an array is made. */
export function reserve(bytes) {
  if (bytes > run.maxBytes) throw new Stop("MLE");
  meter.allocated += bytes;
  spendOnBytes(bytes);
}

export function spendOnBytes(bytes) {
  meter.spent = Math.min(meter.spent + ((bytes / BYTES_PER_ROUND) | 0), PERIOD);
}

/** `place` tells one poll in the code from another. Gives 0, for a counter to start again from. */
export function poll(place, references) {
  meter.spent = 0;
  if (secondsLeft() < 0) throw new Stop("TLE");
  if (meter.allocated > run.nextCensus) beginCensus();
  if (run.count) continueCensus(place, references);
  return 0;
}

function beginCensus() {
  run.count = { census: new Census(), heard: new Set(), polls: 0, began: meter.allocated };
  count([...run.staticRoots(), ...held.frames.slice(0, held.depth).flat()]);
}

function continueCensus(place, references) {
  const { heard, began } = run.count;
  if (!heard.has(place)) count(references);
  heard.add(place);
  const isStale = meter.allocated - began > run.maxBytes / 16;
  if (++run.count.polls > CENSUS_POLLS || isStale) run.count = null;
  else meter.spent = PERIOD;
}

function count(roots) {
  const { census, began } = run.count;
  offTheClock(() => census.add(roots));
  if (census.bytes > run.maxBytes) throw new Stop("MLE");
  if (census.hostBytes > MAX_HOST_BYTES) throw outOfDeviceMemory();
  const room = Math.min(run.maxBytes - census.bytes, MAX_HOST_BYTES - census.hostBytes);
  run.nextCensus = began + Math.max(room, census.hostBytes / 4);
}
