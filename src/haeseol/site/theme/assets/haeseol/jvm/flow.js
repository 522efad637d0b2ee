/**
 * A method's jumps as JavaScript's loops and labelled blocks, with its code in the order it has.
 * A jump back is `continue` of a loop that begins at its target, and a jump forward is `break` out
 * of a block that ends at its target. javac never jumps into a loop, so these can always nest.
 */
import { unsupported } from "./stops.js";

const ENDS_BLOCK = new Set(["if", "goto", "switch", "return", "athrow"]);

/** Each `{ pc, instructions, handlers }`: straight code, under the same handlers throughout. */
export function basicBlocks({ instructions, handlers }) {
  const starts = new Set(handlers.flatMap(({ start, end, target }) => [start, end, target]));
  for (const { targets = [] } of instructions) for (const target of targets) starts.add(target);
  const blocks = [];
  let isOpen = false;
  for (const instruction of instructions) {
    const { pc } = instruction;
    if (!isOpen || starts.has(pc)) {
      // The handler that leaves a monitor covers itself, to no purpose where there is one thread.
      const covering = handlers.filter(
        ({ start, end, target }) => start <= pc && pc < end && pc < target,
      );
      blocks.push({ pc, instructions: [], handlers: covering });
    }
    blocks.at(-1).instructions.push(instruction);
    isOpen = !ENDS_BLOCK.has(instruction.op);
  }
  return blocks;
}

/** Each `{ isLoop, pc, start, end }`, the outer first. It spans the blocks from `start` up to `end`. */
export function scopesOf(blocks) {
  const indices = new Map(blocks.map(({ pc }, index) => [pc, index]));
  const [loops, exits] = [new Map(), new Map()];
  for (const [index, { instructions, handlers }] of blocks.entries()) {
    for (const pc of [
      ...(instructions.at(-1).targets ?? []),
      ...handlers.map(({ target }) => target),
    ]) {
      const target = indices.get(pc);
      if (target <= index) loops.set(pc, { isLoop: true, pc, start: target, end: index + 1 });
      else if (!exits.has(pc)) exits.set(pc, { isLoop: false, pc, start: index, end: target });
    }
  }
  const scopes = [...loops.values(), ...exits.values()];
  while (widenCrossing(scopes));
  return scopes.sort((a, b) => a.start - b.start || b.end - a.end || a.isLoop - b.isLoop);
}

/** A block may begin earlier and a loop may end later. Gives whether any did. */
function widenCrossing(scopes) {
  let isChanged = false;
  for (const first of scopes) {
    for (const second of scopes) {
      if (!(first.start < second.start && second.start < first.end && first.end < second.end))
        continue;
      if (!second.isLoop) second.start = first.start;
      else if (first.isLoop) first.end = second.end;
      else throw unsupported("goto");
      isChanged = true;
    }
  }
  return isChanged;
}
