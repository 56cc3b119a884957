"""Look for boards that stall solution_rules.py or the bitboard: `make hunt`, about 20 minutes.

First on random sparse boards, then by hill-climbing from each trap. Prints the worst of each.
"""

import argparse
import random
import time

from in_process import load
from sudoku_kata.cases import CASES, DIGITS, PEERS
from sudoku_kata.cases.harness import runs

from sudoku_kata.watching.counts import BitboardCounter
from sudoku_kata.watching.rule_steps import RulesRecorder

# More guesses than these are a stall: about a second for the rules, a third for the bitboard.
GUESS_LIMITS = {"rules": 2000, "bitboard": 8000}
RECORDERS = {"rules": RulesRecorder, "bitboard": BitboardCounter}


def effort(solver, puzzle):
    """The counts up to the first solution, or to the proof that there is none."""
    return RECORDERS[solver](load(solver), puzzle, 0).record().counts


def add_clue(cells, rng):
    pos, digit = rng.randrange(81), rng.choice(DIGITS)
    if all(cells[peer] != digit for peer in PEERS[pos]):
        cells[pos] = digit


def random_board(rng):
    cells, blanks = ["."] * 81, 81 - rng.randint(12, 20)
    while cells.count(".") > blanks:
        add_clue(cells, rng)
    return "".join(cells)


def mutated(puzzle, rng):
    cells = list(puzzle)
    for _ in range(rng.randint(1, 3)):
        clues = [pos for pos in range(81) if cells[pos] != "."]
        if clues and rng.random() < 0.4:
            cells[rng.choice(clues)] = "."
        else:
            add_clue(cells, rng)
    return "".join(cells)


def climb(solver, puzzle, seconds, rng):
    """By digits written: by guesses, the climb would settle for an empty board's 50 easy ones."""
    best, deadline = effort(solver, puzzle)["digits"], time.monotonic() + seconds
    while time.monotonic() < deadline:
        neighbour = mutated(puzzle, rng)
        if (digits := effort(solver, neighbour)["digits"]) >= best:
            puzzle, best = neighbour, digits
    return puzzle


def finds_stall(solver, title, puzzles):
    guesses, puzzle = max((effort(solver, puzzle)["guesses"], puzzle) for puzzle in puzzles)
    seconds = min(runs.solve(load(solver), puzzle).seconds for _ in range(5))
    print(f"{solver}, {title}: {guesses} guesses, {seconds * 1e3:.0f} ms\n{puzzle}", flush=True)
    return guesses > GUESS_LIMITS[solver]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=20_000)
    parser.add_argument("--seconds", type=float, default=300, help="of climbing, for each solver")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, stalls = random.Random(args.seed), []
    traps = [case.puzzle for case in CASES.values() if case.name.startswith("trap-")]
    for solver in RECORDERS:
        boards = (random_board(rng) for _ in range(args.boards))
        climbed = (climb(solver, trap, args.seconds / len(traps), rng) for trap in traps)
        stalls += [finds_stall(solver, "random", boards), finds_stall(solver, "climbed", climbed)]
    return any(stalls)


if __name__ == "__main__":
    raise SystemExit(main())
