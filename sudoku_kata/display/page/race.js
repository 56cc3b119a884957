"use strict";

/** Moves both sides by digits written. It has no place of its own: it reads theirs. */
class Race extends Player {
  constructor(sides) {
    super("race", { length: Math.max(...sides.map((side) => side.digits)), noun: "digit", speed: 30 });
    this.sides = this.rivals = sides;
    for (const side of sides) {
      side.rivals = [this];
      side.onShow = () => this.follow();
    }
  }

  get isAtEnd() {
    return this.sides.every((side) => side.isAtEnd);
  }

  /** The clock is that of the longest run that is still going. */
  follow() {
    const running = this.sides.filter((side) => !side.isAtEnd);
    const [longest] = running.sort((a, b) => b.digits - a.digits);
    this.setPosition(longest?.written ?? this.length);
  }

  show(clock) {
    for (const side of this.sides) side.showDigits(clock);
  }

  /** Each side goes on from where it is. One that has ended waits for the clock to come back. */
  advance(change) {
    const clock = this.position + change;
    for (const side of this.sides) {
      const waits = side.isAtEnd && clock >= side.digits;
      if (!waits) side.showDigits(side.written + change);
    }
  }

  describe() {
    return this.sides.map(({ label, score }) => `${label.textContent}, ${score.textContent}.`).join(" ");
  }
}
