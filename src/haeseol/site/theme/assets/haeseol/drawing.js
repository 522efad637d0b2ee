/** Drawing a mixed test from the problems that the reader has not solved. */

// Ranks as in content/levels.py: 7 is Silver III, and 11 Gold IV or Lv. 3. One with no level is 30.
export const LEVELS = {
  any: () => true,
  easy: (rank) => rank <= 7,
  medium: (rank) => rank >= 8 && rank <= 11,
  hard: (rank) => rank >= 12 && rank < 30,
};

export const candidates = (course, level, isSolved) =>
  course.filter(({ id, rank, drawable }) => drawable && LEVELS[level](rank) && !isSolved(id));

/** Up to `count`, the easiest first. No stage comes twice while another is left. */
export function draw(pool, count, random = Math.random) {
  const shuffled = pool
    .map((problem) => ({ problem, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ problem }) => problem);
  const firstOfStage = shuffled.filter(
    (problem) => problem === shuffled.find(({ stage }) => stage === problem.stage),
  );
  const chosen = [...new Set([...firstOfStage, ...shuffled])].slice(0, count);
  return chosen.sort((a, b) => a.rank - b.rank);
}
