/** Puts both sides at the same number of digits written: its clock. */
class Race extends Player {
  constructor(sides) {
    super("race", { length: Math.max(...sides.map((side) => side.digits)), noun: "digit", speed: 30 });
    this.sides = this.rivals = sides;
    for (const side of sides) Object.assign(side, { race: this, rivals: [this] });
  }

  get isAtEnd() {
    return this.sides.every((side) => side.isAtEnd);
  }

  /** After a side was moved alone, the race goes on from there, unless that side has ended. */
  follow(moved) {
    const leader = [moved, ...this.sides].find((side) => !side.isAtEnd);
    this.setPosition(leader?.written ?? this.length);
    const isApart = this.sides.some((side) => side.written !== Math.min(this.position, side.digits));
    if (isApart) this.counter.textContent = "sides apart";
  }

  show(clock) {
    for (const side of this.sides) side.showDigits(clock);
    this.setPosition(clock);
  }

  /** While it runs, its controls are the only ones. */
  showPlaying(isPlaying) {
    super.showPlaying(isPlaying);
    for (const side of this.sides) $(".controls", side.panel).disabled = isPlaying;
  }

  describe() {
    return this.sides.map(({ label, score }) => `${label.textContent}, ${score.textContent}.`).join(" ");
  }
}
