// The left side: the naive solver, or a learner's file.

/** For each position: the digit in each cell, and the cells on trial, oldest first. */
function boardTimeline(clues, steps, lastCells) {
  return timeline({ board: clues, trail: [] }, steps, (state, { kind, pos, digit, depth }) => {
    if (kind === "write" || kind === "undo") {
      state.board[pos] = kind === "write" ? digit : "";
      state.trail = state.trail.slice(0, depth);
    }
    if (kind === "write") state.trail.push(pos);
    if (lastCells) state.board = digitsIn(lastCells);
  });
}

function digitsIn(cells) {
  return [...cells].map((cell) => (cell === "." ? "" : cell));
}

function endingSentence({ kind, line }, run) {
  if (kind === "raise") return { what: line ? `line ${line} raises an error.` : "It raises an error.", why: "" };
  if (!run.isHidden) return null;
  const why = "The search does not show on the board.";
  return { what: kind ? "The board, as it was left." : "Ready.", why };
}

function backtrackingSide(run, puzzle) {
  const { steps } = run;
  const clues = digitsIn(puzzle);
  const stateAt = boardTimeline(clues, steps, run.isHidden && run.lastCells);
  const newestCall = run.isNaive ? [] : newestCalls(run.end ? [...steps, run.end] : steps);
  const lastWrite = steps.findLastIndex(({ kind }) => kind === "write");
  const cells = buildBoard($("#naive"));

  function drawBoard({ board, trail }, step, named) {
    board.forEach((digit, pos) => {
      const isWritten = digit && !clues[pos];
      const isLeftBehind = isWritten && !trail.includes(pos) && !run.isHidden;
      const current = pos === step.pos;
      const isGone = current && (step.kind === "refuse" || step.kind === "undo");
      cells[pos].className = namesOf({
        cell: true,
        clue: clues[pos] && digit === clues[pos],
        trial: isWritten && !isLeftBehind,
        behind: isLeftBehind,
        current,
        named: named.includes(pos),
        refused: isGone && step.kind === "refuse",
        undone: isGone && step.kind === "undo",
        clash: pos === step.detail || (clues[pos] && digit !== clues[pos]),
      });
      cells[pos].replaceChildren(isGone ? element("span", step.digit) : digit);
    });
  }

  /** Counted on the board itself, so that the two cannot disagree. */
  function showTally(position) {
    const count = (name) => cells.filter((cell) => cell.classList.contains(name)).length;
    const isSettled = run.isHidden || (run.ending === "solved" && position > lastWrite);
    $("#on-trial").textContent = `${isSettled ? "filled" : "on trial"}: ${count("trial")}`;
    $("#left-behind").textContent = `left behind: ${count("behind")}`;
  }

  if (!run.isNaive) labelAsLearner(run);
  return new Side("naive", run, ({ kind }) => kind === "write", (position) => {
    const step = steps[position - 1] ?? {};
    const state = stateAt(position);
    if (position === steps.length && run.ending === "wrong") {
      const givenUp = cellsOfFailedCalls(newestCall[position]);
      state.trail = state.trail.filter((pos) => !givenUp.includes(pos));
    }
    drawBoard(state, step, position === run.fault?.position ? run.fault.cells : []);
    showTally(position);
    const calls = run.isNaive ? naiveCalls(step, state.board, puzzle) : learnerCalls(newestCall[position], run);
    $("#calls tbody").replaceChildren(...calls.rows);
    const answer = step.kind === "return true" ? "when it gets True" : "if it gets False";
    $("#answer").textContent = run.isNaive ? answer : "does next";
    $("#waiting").textContent = `${commas(calls.waiting)}, newest first`;
    const held = stateAt(Math.max(0, position - 1)).board[step.pos];
    const sentence =
      endingSentence(step, run) ??
      (run.isNaive ? naiveSentence(step, state.board, puzzle) : learnerSentence(step, held, clues[step.pos]));
    return { ...sentence, line: step.line };
  });
}
