// What the steps of a learner's file show: facts alone, since why it took one is not known.

const MOST_CALLS_SHOWN = 200;

/** `held` was in the cell before. */
function learnerSentence({ kind, pos, digit, line }, held, clue) {
  if (kind === undefined) return { what: "Ready.", why: "Each step writes in a cell, or erases it." };
  const named = (value) => (value === "?" ? "something that is no digit" : value);
  const old = held === clue ? `its clue, ${clue}` : named(held);
  const what = line ? `line ${line}, ${cellName(pos)}` : cellName(pos);
  if (kind === "undo") return { what, why: `gives up ${old}: it is blank again.` };
  if (held) return { what, why: `takes ${named(digit)} in place of ${old}.` };
  return { what, why: `takes ${named(digit)}.` };
}

/**
 * For each position, the newest call, which links to its caller. A call's `story` is the same at
 * every position: its own writes and undos, and how it ends.
 */
function newestCalls(steps) {
  const newest = [null];
  for (const step of steps) {
    const [kept, ends, moved] = step.detail;
    const earlier = [];
    let call = newest.at(-1);
    for (; call && call.depth > kept; call = call.caller) earlier.unshift(call.story);
    earlier.forEach((story, index) => (story.end = ends[index]));
    moved.forEach(([text, line, isNew, isWriter], index) => {
      const story = isNew ? { deeds: [] } : earlier[index];
      if (isWriter) story.deeds.push(step);
      call = { text, line, story, done: story.deeds.length, caller: call, depth: (call?.depth ?? 0) + 1 };
    });
    newest.push(call);
  }
  return newest;
}

/** Up to its next write, or else to its end. */
function whatComesNext({ story, done }, unknownEnd) {
  let next = done;
  while (story.deeds[next]?.kind === "undo") next++;
  const [last, write] = [story.deeds[done - 1], story.deeds[next]];
  const told = ({ pos, digit }) => (pos === last?.pos ? digit : `${digit} in ${cellName(pos)}`);
  const erased = next - done > 1 ? plural(next - done, "digit") : next > done && told(story.deeds[done]);
  const parts = [erased && `erases ${erased}`, write ? `writes ${told(write)}` : story.end || unknownEnd];
  return parts.filter(Boolean).join(", ");
}

/** At the end of a run, what these calls wrote is no longer on trial: they went on to return False. */
function cellsOfFailedCalls(newest) {
  const cells = [];
  for (let call = newest; call; call = call.caller) {
    if (call.story.end === "returns False") cells.push(...call.story.deeds.map(({ pos }) => pos));
  }
  return cells;
}

function learnerCalls(newest, run) {
  const unknownEnd = run.hasEnded ? (run.end ? "" : "ends by the error") : "not recorded";
  const rows = [];
  let call = newest;
  for (; call && rows.length < MOST_CALLS_SHOWN; call = call.caller) {
    const last = call.story.deeds[call.done - 1];
    const holds = last?.kind === "write" ? [cellName(last.pos), last.digit] : ["", ""];
    const next = call === newest ? "◂ running" : whatComesNext(call, unknownEnd);
    rows.push(tableRow([`${call.text}, line ${call.line}`, ...holds, next], call === newest ? "running" : ""));
  }
  if (call) rows.push(tableRow([`and ${commas(call.depth)} more`, ""], "clues"));
  return { waiting: newest ? newest.depth - 1 : 0, rows };
}

function labelAsLearner(run) {
  for (const name of document.querySelectorAll(".solver-name")) name.textContent = run.file;
  $("#method").textContent = "its writes and undos";
  $("#naive").classList.add("learner");
}
