"""The changes that turn a Sudoku into an equal one."""


def shuffled(puzzle, rng):
    """Relabel the digits, reorder bands, stacks and the lines within them, and maybe transpose."""

    def lines():
        return [
            band + line for band in rng.sample([0, 3, 6], 3) for line in rng.sample(range(3), 3)
        ]

    rows, cols = lines(), lines()
    order = [row * 9 + col for row in rows for col in cols]
    if rng.random() < 0.5:
        order = [pos % 9 * 9 + pos // 9 for pos in order]
    relabel = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    return "".join(puzzle[pos] for pos in order).translate(relabel)
