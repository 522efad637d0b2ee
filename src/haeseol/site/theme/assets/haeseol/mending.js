/** The search for the faulty line, as the page drives it. The search itself is in mending.py. */

// No change is begun later. It is longer than the terminal's, since Pyodide is slower.
const BUDGET_MS = 60_000;

/**
 * Resolves to a change that was judged AC, { line, old, text, why, code }, or to null.
 * `ask(action, code, input)` reaches the engine, and `onProgress` gets the share of the work done.
 */
export async function findFix(ask, code, verdict, onProgress, now = Date.now) {
  const { whole: input = "", actual = "", error = "", hint = "", line = null } = verdict;
  const failure = { verdict: verdict.verdict, input, actual, error, hint, line };
  const began = now();
  const spent = () => (now() - began) / BUDGET_MS;
  let next = 0;
  while (next !== undefined && spent() < 1) {
    const asked = JSON.stringify({ failure, next });
    const slice = await ask("mend", code, asked);
    if (slice.fix) return slice.fix;
    const guesses = slice.guesses ?? [];
    for (const [index, guess] of guesses.entries()) {
      if (spent() >= 1) return null;
      const reply = await ask("vouch", guess.code, asked);
      if (reply.passes) return guess;
      if (reply.stopped) return null;
      if (!slice.total) onProgress(Math.max(spent(), (index + 1) / guesses.length));
    }
    next = slice.next;
    if (slice.total) onProgress(Math.max(spent(), next / slice.total));
  }
  return null;
}
