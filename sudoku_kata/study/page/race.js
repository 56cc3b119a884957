/** Puts both sides at the same number of digits written: its clock. */
class Race extends Player {
  constructor(sides) {
    super("race", { length: Math.max(...sides.map((side) => side.digits)), noun: "digit", speed: 30 });
    this.sides = sides;
    for (const side of sides) side.race = this;
  }

  get isAtEnd() {
    return this.sides.every((side) => side.isAtEnd);
  }

  /** After a side was moved alone, the race goes on from the one that is ahead and has not ended. */
  follow() {
    const running = this.sides.filter((side) => !side.isAtEnd);
    this.setPosition(running.length ? Math.max(...running.map((side) => side.written)) : this.length);
    const isApart = this.sides.some((side) => side.written !== Math.min(this.position, side.digits));
    if (isApart) this.counter.textContent = "sides apart";
  }

  show(clock) {
    for (const side of this.sides) side.showDigits(clock);
    this.setPosition(clock);
  }

  describe() {
    return this.sides.map(({ label, score }) => `${label.textContent}, ${score.textContent}.`).join(" ");
  }
}
