// What the naive solver's steps mean. A call goes by its pos, and all lower ones wait for it.

const isReturn = ({ kind }) => kind === "return true" || kind === "return false";
const callName = (pos) => (pos < 0 ? "solveSudoku" : `pos ${pos}`);
const goesOn = (digit) => (digit === "9" ? "return False" : `try ${Number(digit) + 1}`);

function whatACallDoes(pos, puzzle) {
  if (pos === NO_CELL) return `pos ${pos} is past the last cell: the board is full.`;
  if (puzzle[pos] !== ".") return `${cellName(pos)} is a clue, so pos ${pos} just calls the next.`;
  return `${cellName(pos)} is blank, so pos ${pos} tries 1 to 9 in order.`;
}

function whatTheCallerDoes(pos, answer, board, puzzle) {
  if (pos < 0) return answer === "True" ? "That ends the run." : "So there is no solution.";
  if (puzzle[pos] !== ".") return `pos ${pos} is on a clue, and will return ${answer} too.`;
  if (answer === "True") return `pos ${pos} will keep its ${board[pos]}, and return True too.`;
  return `pos ${pos} will undo its ${board[pos]}, and ${goesOn(board[pos])}.`;
}

function naiveSentence({ kind, pos, digit, detail: holder }, board, puzzle) {
  const here = `pos ${pos}, ${cellName(pos)}`;
  switch (kind) {
    case "call":
      return { what: `${callName(pos - 1)} calls pos ${pos}, and waits.`, why: whatACallDoes(pos, puzzle) };
    case "refuse": {
      const cause = holder === null ? "isValid refuses it" : `${cellName(holder)} holds it`;
      return { what: here, why: `cannot take ${digit}: ${cause}.` };
    }
    case "write":
      return { what: here, why: `takes ${digit} on trial, and will ask pos ${pos + 1} to fill the rest.` };
    case "undo":
      return { what: here, why: `undoes its ${digit}, which led nowhere, and will ${goesOn(digit)}.` };
    case "return true":
    case "return false": {
      const answer = kind === "return true" ? "True" : "False";
      const isDeadEnd = answer === "False" && puzzle[pos] === ".";
      const cause = isDeadEnd ? `${cellName(pos)} has no digit left to try. ` : "";
      return {
        what: `pos ${pos} returns ${answer} to ${callName(pos - 1)}.`,
        why: cause + whatTheCallerDoes(pos - 1, answer, board, puzzle),
      };
    }
    default:
      return {
        what: "Ready.",
        why: "Each cell, pos 0 to 80, gets a call of helper. It answers True if it and all later cells can be filled.",
      };
  }
}

function runningRow(step, board, puzzle) {
  const { kind, pos } = step;
  const cell = pos === NO_CELL ? "" : cellName(pos);
  const holds = puzzle[pos] === "." ? board[pos] : "";
  const state = isReturn(step) ? `◂ returning ${kind === "return true" ? "True" : "False"}` : "◂ running";
  return tableRow([`pos ${pos}`, cell, holds, state], "running");
}

/** The rows for the table of calls, newest first. A run of calls on clues folds into one. */
function naiveCalls(step, board, puzzle) {
  if (step.kind === undefined || step.kind === "raise") {
    return { waiting: 0, rows: [tableRow(["solveSudoku", "◂ running"], "running")] };
  }
  const rows = [runningRow(step, board, puzzle)];
  const isSolved = step.kind === "return true"; // from then on, no call can get False
  for (let last = step.pos - 1; last >= 0; last--) {
    if (puzzle[last] === ".") {
      const next = isSolved ? "keep, return True" : `undo, ${goesOn(board[last])}`;
      rows.push(tableRow([`pos ${last}`, cellName(last), board[last], next]));
      continue;
    }
    const first = puzzle.lastIndexOf(".", last) + 1;
    const calls = first === last ? `pos ${last}` : `pos ${first}–${last}`;
    const clues = first === last ? "a clue" : `${last - first + 1} clues`;
    rows.push(tableRow([calls, clues, isSolved ? "return True" : "return False"], "clues"));
    last = first;
  }
  rows.push(tableRow(["solveSudoku", isSolved ? "end: solved" : "say: no solution"], "clues"));
  if (isReturn(step)) rows[1].classList.add("answered");
  return { waiting: step.pos + 1, rows };
}

/** Of four columns. In a shorter row, the text before the last takes up the spare ones. */
function tableRow(texts, className = "") {
  const row = element("tr", "", className);
  row.append(...texts.map((text) => element("td", text)));
  row.children[texts.length - 2].colSpan = 5 - texts.length;
  return row;
}
