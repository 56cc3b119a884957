// The right side: the rule-first solver.

const SINGLES = ["naked_single", "hidden_single"];
const LOG_LINES = 12;
const OPENING = {
  what: "Ready.",
  why: "Each open cell shows its candidates as pencil marks.",
  evidence: [],
  removed: {},
};

/** For each position: each cell's digit or ".", its candidates, and the cells that hold a guess. */
function marksTimeline(run, puzzle) {
  const start = { cells: [...puzzle], marks: run.openingMarks, guesses: [] };
  return timeline(start, run.steps, (state, { kind, pos, depth, newCells, newMarks }) => {
    Object.assign(state.cells, newCells);
    Object.assign(state.marks, newMarks);
    state.guesses = state.guesses.slice(0, depth);
    if (kind === "guess" || kind === "last_try") state.guesses.push(pos);
    if (!state.cells.includes(".")) state.guesses = []; // solved: they were right
  });
}

function pencilMarks(candidates, removed = "", refuted = "", className = "") {
  const marks = element("div", "", "marks");
  for (const digit of DIGITS) {
    if (removed.includes(digit)) marks.append(element("span", digit, "removed"));
    else if (refuted.includes(digit)) marks.append(element("span", digit, "tried"));
    else marks.append(candidates.includes(digit) ? element("span", digit, className) : element("span"));
  }
  return marks;
}

function logLine({ name, depth, what }) {
  const line = element("li", [what, name.replaceAll("_", " ")].filter(Boolean).join(" · "));
  line.style.setProperty("--depth", Math.min(depth, 10));
  return line;
}

function rulesSide(run, puzzle) {
  const { steps } = run;
  const stateAt = marksTimeline(run, puzzle);
  const cells = buildBoard($("#rules"));

  function drawBoard(state, step) {
    const narrowsEvidence = step.evidence.some((pos) => step.removed[pos]); // as a hidden pair does
    state.cells.forEach((digit, pos) => {
      const isOpen = digit === ".";
      const clue = puzzle[pos] !== ".";
      cells[pos].className = namesOf({
        cell: true,
        clue,
        trial: !isOpen && !clue,
        guessed: state.guesses.includes(pos),
        current: pos === step.pos,
        [step.kind === "dead_end" ? "clash" : "evidence"]: step.evidence.includes(pos),
      });
      const refuted = pos === step.pos ? step.refuted : "";
      const kept = narrowsEvidence && step.evidence.includes(pos) ? "kept" : "";
      cells[pos].replaceChildren(isOpen ? pencilMarks(state.marks[pos], step.removed[pos], refuted, kept) : digit);
    });
  }

  const side = new Side("rules", run, ({ writes }) => writes, (position) => {
    const step = steps[position - 1] ?? OPENING;
    const state = stateAt(position);
    const earlier = steps.slice(Math.max(0, position - 1 - LOG_LINES), position).slice(0, -1);
    drawBoard(state, step);
    $("#log").replaceChildren(...earlier.reverse().map(logLine));
    $("#guesses").textContent = state.cells.includes(".") ? `open guesses: ${state.guesses.length}` : "";
    return step;
  });

  $("#skip").onclick = () => {
    const next = steps.findIndex((step, i) => i >= side.position && !SINGLES.includes(step.name));
    side.jump(next < 0 ? steps.length : next + 1);
  };
  return side;
}
