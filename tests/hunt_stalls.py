"""Look for boards that stall solution_rules.py: `make hunt`, about twelve minutes.

First on random sparse boards, then by hill-climbing from each trap. Prints the worst of each.
"""

import argparse
import random
import time

import solution_rules
from sudoku_kata.boards import DIGITS, PEERS, to_board
from sudoku_kata.catalog import CASES

# At 40 to 90 microseconds a guess, this stays under a tenth of a second.
GUESS_LIMIT = 1000


class CountingSearch(solution_rules.Search):
    guess_count = 0

    def report(self, event, state, evidence):
        self.guess_count += event == "guess"


def effort(puzzle):
    """(guesses, dead ends) up to the first solution, or to the proof that there is none."""
    search = CountingSearch(solution_rules.RULES)
    next(search.solutions(solution_rules.read(to_board(puzzle))), None)
    return search.guess_count, sum(search.dead_ends.values())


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


def climb(puzzle, seconds, rng):
    """Dead ends count extra, or the climb would settle for an empty board's 50 easy guesses."""
    best, deadline = 0, time.monotonic() + seconds
    while time.monotonic() < deadline:
        neighbour = mutated(puzzle, rng)
        guesses, dead_ends = effort(neighbour)
        if guesses + 4 * dead_ends >= best:
            puzzle, best = neighbour, guesses + 4 * dead_ends
    return puzzle


def show_worst(title, puzzles):
    (guesses, _), puzzle = max((effort(puzzle), puzzle) for puzzle in puzzles)
    start = time.process_time()
    effort(puzzle)
    print(f"{title}: {guesses} guesses, {(time.process_time() - start) * 1e3:.0f} ms\n{puzzle}")
    return guesses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    traps = [case.puzzle for case in CASES.values() if case.name.startswith("trap-")]
    boards = (random_board(rng) for _ in range(args.boards))
    climbed = (climb(trap, args.seconds / len(traps), rng) for trap in traps)
    return max(show_worst("random", boards), show_worst("climbed", climbed)) > GUESS_LIMIT


if __name__ == "__main__":
    raise SystemExit(main())
