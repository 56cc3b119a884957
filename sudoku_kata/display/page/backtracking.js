"use strict";

// The left side: the naive solver, or a learner's file, of which only writes and undos are known.

function naiveSentence({ kind, pos, digit, holder }) {
  if (!kind) return { what: "Ready.", why: "The first call is helper(board, 0)." };
  const why = {
    clue: "is a clue: go on to the next cell.",
    blank: "is blank: try 1 to 9 in order.",
    refuse: `cannot take ${digit}: ${holder < 0 ? "isValid refuses" : `${cellName(holder)} holds`} it.`,
    write: `takes ${digit} on trial: go on to the next cell.`,
    dead_end: "has no digit left to try: a dead end, so go back.",
    undo: `gives up ${digit}, which led nowhere: undo it.`,
    solved: "is past the last cell: the board is full.",
  }[kind];
  return { what: pos < 81 ? `pos ${pos}, ${cellName(pos)}` : `pos ${pos}`, why };
}

/** Facts alone: why a learner's solver took a step is not known. `held` was in the cell before. */
function learnerSentence({ kind, pos, digit, line }, held, clue) {
  if (!kind) return { what: "Ready.", why: "Each step writes in a cell, or erases it." };
  const named = (value) => (value === "?" ? "something that is no digit" : value);
  const old = held === clue ? `its clue, ${clue}` : named(held);
  const what = line ? `line ${line}, ${cellName(pos)}` : cellName(pos);
  if (kind === "undo") return { what, why: `gives up ${old}: it is blank again.` };
  if (held) return { what, why: `takes ${named(digit)} in place of ${old}.` };
  return { what, why: `takes ${named(digit)}.` };
}

/** Draw the depth over the whole run, and return a function that moves the cursor. */
function plotDepths(depths) {
  const WIDTH = 600;
  const deepest = depths.reduce((a, b) => Math.max(a, b), 1);
  const positionAt = (x) => Math.round((x / WIDTH) * (depths.length - 1));
  const points = [];
  for (let x = 0; x < WIDTH; x++) {
    const slice = depths.slice(positionAt(x), positionAt(x + 1) + 1);
    points.push(`${x},${deepest - Math.min(...slice)} ${x},${deepest - Math.max(...slice)}`);
  }
  $(".plot svg").setAttribute("viewBox", `0 0 ${WIDTH} ${deepest}`);
  $("#depths").setAttribute("d", `M${points.join(" ")}`);
  $("#deepest").textContent = deepest;
  return (position) => {
    const x = (position / (depths.length - 1 || 1)) * WIDTH;
    for (const end of ["x1", "x2"]) $("#cursor").setAttribute(end, x);
    $("#depth").textContent = `now ${depths[position]}`;
  };
}

function labelAsLearner(file) {
  for (const name of document.querySelectorAll(".solver-name")) name.textContent = file;
  $("#method").textContent = "its writes and undos";
  $("#depth-name").textContent = "Digits on trial";
  $("#clash-name").textContent = "clue changed";
}

function backtrackingSide(run, puzzle) {
  const distinct = run.table.map(([kind, pos, digit, line, depth, holder]) => {
    return { kind, pos, digit, line, depth, holder, writes: kind === "write" };
  });
  const steps = run.steps.map((index) => distinct[index]);
  const clues = [...puzzle].map((cell) => (cell === "." ? "" : cell));
  const boardAt = timeline(clues, steps, (board, step) => {
    if (step.kind === "write") board[step.pos] = step.digit;
    if (step.kind === "undo") board[step.pos] = "";
  });
  const cells = buildBoard($("#naive"));
  const depthAfter = (step) => (run.isNaive ? step.pos + 1 : step.depth + step.writes);
  const moveCursor = plotDepths([0, ...steps.map(depthAfter)]);

  function drawBoard(board, step) {
    board.forEach((digit, pos) => {
      const clue = clues[pos] && digit === clues[pos];
      const current = pos === step.pos;
      const clash = (step.kind === "refuse" && pos === step.holder) || (clues[pos] && !clue);
      const isStruck = current && (step.kind === "refuse" || step.kind === "undo");
      cells[pos].className = namesOf({ cell: true, clue, trial: digit && !clue, current, clash });
      cells[pos].replaceChildren(isStruck ? element("s", step.digit) : digit);
    });
  }

  const side = new Side("naive", run, steps, (position) => {
    const step = steps[position - 1] ?? {};
    drawBoard(boardAt(position), step);
    moveCursor(position);
    const sentence = run.isNaive
      ? naiveSentence(step)
      : learnerSentence(step, boardAt(Math.max(0, position - 1))[step.pos], clues[step.pos]);
    return { ...sentence, source: run.source, line: step.line };
  });

  if (!run.isNaive) labelAsLearner(run.file);
  const [wentWrongAt] = run.finding ?? [];
  if (wentWrongAt) {
    $("#finding").hidden = false;
    $("#finding").textContent = `Go to step ${commas(wentWrongAt)}`;
    $("#finding").onclick = () => side.jump(wentWrongAt);
  }
  return side;
}
