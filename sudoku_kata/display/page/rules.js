"use strict";

// The right side: the rule-first solver. A cell is minus its digit, or a bit for each candidate.

const ROUTINE_KINDS = ["naked_single", "hidden_single", "back_up"]; // what "Skip singles" passes
const LOG_LINES = 12;
const OPENING = {
  what: "Ready.",
  why: "Each open cell shows its candidates as pencil marks.",
  evidence: [],
  removed: [],
  guesses: [],
};

function readRuleSteps(rows) {
  let guesses = []; // the cells that hold a guess
  return rows.map(([kind, depth, what, why, cell, evidence, removed, changes]) => {
    guesses = guesses.slice(0, depth);
    if (kind === "guess" || kind === "last_try") guesses.push(cell);
    const writes = cell >= 0 && kind !== "back_up";
    return { kind, depth, what, why, cell, evidence, removed, changes, guesses, writes };
  });
}

function pencilMarks(bits, isRemoved) {
  const marks = element("div", "", "marks");
  for (const digit of DIGITS) {
    const mark = bits & (1 << digit) ? digit : "";
    marks.append(isRemoved(digit) ? element("s", digit) : element("span", mark));
  }
  return marks;
}

function logLine({ kind, depth, what }) {
  const line = element("li", [what, kind.replaceAll("_", " ")].filter(Boolean).join(" · "));
  line.style.setProperty("--depth", Math.min(depth, 10));
  return line;
}

function rulesSide(run, puzzle) {
  const steps = readRuleSteps(run.steps);
  const boardAt = timeline(run.start, steps, (board, { changes }) => {
    for (let i = 0; i < changes.length; i += 2) board[changes[i]] = changes[i + 1];
  });
  const cells = buildBoard($("#rules"));

  function drawBoard(board, step) {
    board.forEach((value, pos) => {
      const clue = puzzle[pos] !== ".";
      const isRemoved = (digit) => step.removed.includes(pos * 10 + digit);
      cells[pos].className = namesOf({
        cell: true,
        clue,
        trial: value < 0 && !clue,
        guessed: step.guesses.includes(pos),
        current: pos === step.cell,
        [step.kind === "dead_end" ? "clash" : "evidence"]: step.evidence.includes(pos),
      });
      cells[pos].replaceChildren(value < 0 ? -value : pencilMarks(value, isRemoved));
    });
  }

  const side = new Side("rules", run, steps, (position) => {
    const step = steps[position - 1] ?? OPENING;
    const earlier = steps.slice(Math.max(0, position - 1 - LOG_LINES), position).slice(0, -1);
    drawBoard(boardAt(position), step);
    $("#log").replaceChildren(...earlier.reverse().map(logLine));
    $("#guesses").textContent = `guesses in force: ${step.guesses.length}`;
    const source = run.sources[step.kind ?? steps[0]?.kind] ?? [];
    return { what: step.what, why: step.why, source, line: run.lines[step.kind] };
  });

  $("#skip").onclick = () => {
    const next = steps.findIndex((step, i) => i >= side.position && !ROUTINE_KINDS.includes(step.kind));
    side.jump(next < 0 ? steps.length : next + 1);
  };
  return side;
}
