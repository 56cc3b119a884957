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

/** For each position, the newest call, which links to its caller. */
function newestCalls(steps) {
  const newest = [null];
  for (const [kept, added] of steps.map((step) => step.detail)) {
    let call = newest.at(-1);
    while (call && call.depth > kept) call = call.caller;
    for (const [text, line, filling] of added) {
      call = { text, line, filling, caller: call, depth: (call?.depth ?? 0) + 1 };
    }
    newest.push(call);
  }
  return newest;
}

function learnerCalls(newest) {
  const rows = [];
  let call = newest;
  for (; call && rows.length < MOST_CALLS_SHOWN; call = call.caller) {
    rows.push(tableRow([call.text, call.filling, `line ${call.line}`], call === newest ? "running" : ""));
  }
  if (call) rows.push(tableRow([`and ${commas(call.depth)} more`, ""], "clues"));
  return { waiting: newest ? newest.depth - 1 : 0, rows };
}

function labelAsLearner(run) {
  for (const name of document.querySelectorAll(".solver-name")) name.textContent = run.file;
  $("#method").textContent = "its writes and undos";
  $("#naive").classList.add("learner");
}
