"use strict";

// Draws what replay_page.py recorded. Nothing here solves anything.

const $ = (selector, within = document) => within.querySelector(selector);
const recording = JSON.parse($("#recording").textContent);
const isClue = (pos) => recording.puzzle[pos] !== ".";
const cellName = (pos) => `r${Math.floor(pos / 9) + 1}c${(pos % 9) + 1}`;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Fill a panel's board, and return its 81 cells. */
function buildBoard(panel) {
  const board = $(".board", panel);
  board.append(element("span"), ...DIGITS.map((n) => element("span", `c${n}`, "axis")));
  return [...recording.puzzle].map((_, pos) => {
    const [row, col] = [Math.floor(pos / 9), pos % 9];
    if (col === 0) board.append(element("span", `r${row + 1}`, "axis"));
    const edges = { top: row === 0, left: col === 0, bottom: row % 3 === 2, right: col % 3 === 2 };
    const cell = board.appendChild(element("div", "", "cell"));
    cell.dataset.edges = namesOf(edges);
    return cell;
  });
}

function namesOf(flags) {
  return Object.keys(flags).filter((name) => flags[name]).join(" ");
}

function say(panel, what, why) {
  $(".sentence b", panel).textContent = what;
  $(".sentence span", panel).textContent = why;
}

/** A function from a position to the state after that many steps. Snapshots keep it quick. */
function timeline(start, steps, apply) {
  const EVERY = 256;
  const snapshots = [start];
  const stateAt = (position, snapshot = Math.floor(position / EVERY)) => {
    const state = snapshots[snapshot].slice();
    for (let i = snapshot * EVERY; i < position; i++) apply(state, steps[i]);
    return state;
  };
  for (let i = 1; i * EVERY <= steps.length; i++) snapshots.push(stateAt(i * EVERY, i - 1));
  return (position) => stateAt(position);
}

/** One solver's panel. `writes` tells if a step writes a digit, which is the race's clock. */
function buildSide(name, steps, writes, draw) {
  const panel = $(`#${name}`);
  const outcome = recording[name].ending;
  const writtenAt = steps.flatMap((step, index) => (writes(step) ? [index + 1] : []));
  const written = [0];
  for (const step of steps) written.push(written.at(-1) + writes(step));
  const finished = outcome !== "cut" && outcome !== "out of time";
  if (!finished) {
    const limit = outcome === "cut" ? "its cap" : "the time limit";
    $(".cap", panel).hidden = false;
    $(".cap", panel).textContent =
      `The recording stops at ${limit}, after ${commas(steps.length)} steps and ` +
      `${commas(writtenAt.length)} digits written. The solver had not finished.`;
  }
  const player = new Player(panel, {
    length: steps.length,
    noun: "step",
    speed: 3,
    onTouch: () => race.pause(),
    draw(position) {
      draw(position);
      const atEnd = position === steps.length;
      const ending = finished ? outcome : "cut short";
      if (atEnd && outcome !== "solved") $(".sentence span", panel).append(` (${ending})`);
      $(`#${name}-lane`).value = written[position];
      $(`#${name}-score`).textContent = atEnd
        ? `${commas(written[position])} digits: ${ending}`
        : `${commas(written[position])} of ${commas(writtenAt.length)}${finished ? "" : "+"} digits`;
    },
  });
  const showDigits = (count) => {
    const isOver = count >= writtenAt.length;
    player.show(isOver ? steps.length : (writtenAt[count - 1] ?? 0));
  };
  return { name, player, digits: writtenAt.length, showDigits };
}

// ---- The naive side

function plotDepths(depths) {
  const WIDTH = 600;
  const lines = [];
  for (let x = 0; x < WIDTH; x++) {
    const from = Math.floor((x * depths.length) / WIDTH);
    const slice = depths.slice(from, Math.max(from + 1, Math.floor(((x + 1) * depths.length) / WIDTH)));
    lines.push(`${x},${82 - Math.min(...slice)} ${x},${82 - Math.max(...slice)}`);
  }
  $("#depths").setAttribute("d", `M${lines.join(" ")}`);
  return (position) => {
    const x = (position / (depths.length - 1 || 1)) * WIDTH;
    for (const end of ["x1", "x2"]) $("#cursor").setAttribute(end, x);
    $("#depth").textContent = `now ${depths[position]}`;
  };
}

function naiveReason({ kind, digit, by }) {
  return {
    clue: "is a clue: go on to the next cell.",
    blank: "is blank: try 1 to 9 in order.",
    refuse: `cannot take ${digit}: ${cellName(by)} holds it.`,
    write: `takes ${digit} on trial: go on to the next cell.`,
    dead_end: "has no digit left to try: a dead end, so go back.",
    undo: `gives up ${digit}, which led nowhere: undo it.`,
    solved: "is past the last cell: solved.",
  }[kind];
}

function naiveSide() {
  const { table, source } = recording.naive;
  const panel = $("#naive");
  const distinct = table.map(([kind, pos, digit, line, depth, by]) => ({ kind, pos, digit, line, depth, by }));
  const steps = recording.naive.steps.map((index) => distinct[index]);
  const boardAt = timeline([...recording.puzzle].map((cell) => Number(cell) || ""), steps, (board, step) => {
    if (step.kind === "write") board[step.pos] = step.digit;
    if (step.kind === "undo") board[step.pos] = "";
  });
  const cells = buildBoard(panel);
  const code = source.map(([, line]) => $("#source").appendChild(element("div", line)));
  const moveCursor = plotDepths([0, ...steps.map((step) => step.pos + 1)]);

  return buildSide("naive", steps, (step) => step.kind === "write", (position) => {
    const step = steps[position - 1] ?? {};
    boardAt(position).forEach((digit, pos) => {
      const current = pos === step.pos;
      const struck = current && (step.kind === "refuse" || step.kind === "undo");
      const clash = step.kind === "refuse" && pos === step.by;
      cells[pos].className = namesOf({ cell: true, clue: isClue(pos), trial: digit && !isClue(pos), current, clash });
      cells[pos].replaceChildren(struck ? element("s", step.digit) : digit);
    });
    code.forEach((line, number) => line.classList.toggle("now", source[number][0] === step.line));
    moveCursor(position);
    if (!step.kind) say(panel, "Ready.", "The first call is helper(board, 0).");
    else say(panel, `pos ${step.pos}${step.pos < 81 ? `, ${cellName(step.pos)}` : ""}`, naiveReason(step));
  });
}

// ---- The rule-first side

function pencilMarks(bits, isRemoved) {
  const marks = element("div", "", "marks");
  for (const digit of DIGITS) {
    marks.append(isRemoved(digit) ? element("s", digit) : element("span", bits & (1 << digit) ? digit : ""));
  }
  return marks;
}

function rulesSide() {
  const LOG_LINES = 18;
  const panel = $("#rules");
  let inForce = []; // the cells that hold a guess
  const steps = recording.rules.steps.map(([kind, depth, effect, reason, placed, evidence, removed, changes]) => {
    inForce = kind === "guess" ? [...inForce, placed] : inForce.slice(0, depth);
    return { kind, depth, effect, reason, placed, evidence, removed, changes, guesses: inForce };
  });
  const boardAt = timeline(recording.rules.start, steps, (board, { changes }) => {
    for (let i = 0; i < changes.length; i += 2) board[changes[i]] = changes[i + 1];
  });
  const cells = buildBoard(panel);

  return buildSide("rules", steps, (step) => step.placed >= 0 && step.kind !== "back_up", (position) => {
    const step = steps[position - 1] ?? { evidence: [], removed: [], guesses: [] };
    boardAt(position).forEach((value, pos) => {
      const isEvidence = step.evidence.includes(pos);
      cells[pos].className = namesOf({
        cell: true,
        clue: isClue(pos),
        trial: value < 0 && !isClue(pos),
        guessed: step.guesses.includes(pos),
        current: pos === step.placed,
        [step.kind === "dead_end" ? "clash" : "evidence"]: isEvidence,
      });
      cells[pos].replaceChildren(
        value < 0 ? -value : pencilMarks(value, (digit) => step.removed.includes(pos * 10 + digit)),
      );
    });
    const latest = steps.slice(Math.max(0, position - LOG_LINES), position).map((past) => {
      const line = element("li", [past.effect, past.reason].filter(Boolean).join(" · "), past === step ? "now" : "");
      line.style.setProperty("--depth", Math.min(past.depth, 10));
      return line;
    });
    $("#log").replaceChildren(...latest.reverse());
    $("#guesses").textContent = `guesses in force: ${step.guesses.length}`;
    if (!step.kind) say(panel, "Ready.", "Each open cell shows its candidates as pencil marks.");
    else say(panel, step.effect, step.reason);
  });
}

// ---- The race, and the page

const sides = [naiveSide(), rulesSide()];
const race = new Player($("#race"), {
  length: Math.max(1, ...sides.map((side) => side.digits)),
  noun: "digit",
  speed: 30,
  onTouch: () => sides.forEach((side) => side.player.pause()),
  draw: (clock) => sides.forEach((side) => (clock ? side.showDigits(clock) : side.player.show(0))),
});
for (const side of sides) $(`#${side.name}-lane`).max = side.digits || 1;
race.show(0);
race.activate();

$("#name").textContent = recording.name;
document.title = `${recording.name}: Sudoku replay`;
$("#theme").onclick = () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
};
