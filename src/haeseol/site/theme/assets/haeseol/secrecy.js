/** What a reply may say during a test. Fields are let through by name, so a new one stays out. */

const pick = (reply, names) =>
  Object.fromEntries(names.filter((name) => name in reply).map((name) => [name, reply[name]]));

const OF_A_RUN = ["heading", "what", "actual", "printed", "error", "line"];

export function duringTest(action, reply) {
  if (reply.limit) return pick(reply, ["limit"]);
  if (reply.verdict === "CE") return pick(reply, ["verdict", "heading", "error", "line"]);
  if (reply.samples) {
    const shown = [...OF_A_RUN, "outcome", "input", "expected"];
    return { samples: reply.samples.map((sample) => pick(sample, shown)) };
  }
  if (action !== "run") return pick(reply, ["verdict", "heading"]);
  if (!reply.what) return pick(reply, ["heading", "note"]); // the input was refused
  // Whether the answer is right would let a reader search for the counterexample by hand.
  const hasEnded = reply.outcome === "AC" || reply.outcome === "WA";
  return { ...pick(reply, OF_A_RUN), ...(hasEnded && { heading: "실행했습니다" }) };
}

/** What is stored of a failure, to be shown once the test is over. */
export function forTheReport(reply) {
  const shown = [...OF_A_RUN, "origin", "input", "expected", "note", "hint", "lesson", "certain"];
  return Object.fromEntries(Object.entries(pick(reply, shown)).filter(([, it]) => it !== null));
}
