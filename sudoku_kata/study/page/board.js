// A board: its cells, and what they held at each step.

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const NO_CELL = 81; // the pos past the last cell

/** Fill a panel's board, and return its 81 cells. */
function buildBoard(panel) {
  const board = $(".board", panel);
  board.append(element("span"), ...DIGITS.map((n) => element("span", `c${n}`, "axis")));
  return Array.from({ length: 81 }, (_, pos) => {
    const [row, col] = [Math.floor(pos / 9), pos % 9];
    if (col === 0) board.append(element("span", `r${row + 1}`, "axis"));
    const edges = { top: row === 0, left: col === 0, bottom: row % 3 === 2, right: col % 3 === 2 };
    const cell = board.appendChild(element("div", "", "cell"));
    cell.dataset.edges = namesOf(edges);
    return cell;
  });
}

/** A function from a position to the state after that many steps. Snapshots keep it quick. */
function timeline(start, steps, apply) {
  const EVERY = 256;
  const snapshots = [start];
  const stateAt = (position, snapshot = Math.floor(position / EVERY)) => {
    const state = structuredClone(snapshots[snapshot]);
    for (let i = snapshot * EVERY; i < position; i++) apply(state, steps[i]);
    return state;
  };
  for (let i = 1; i * EVERY <= steps.length; i++) snapshots.push(stateAt(i * EVERY, i - 1));
  return (position) => stateAt(position);
}
