"use strict";

/** Moves both sides by digits written. It has no place of its own: it reads theirs. */
class Race extends Player {
  constructor(sides) {
    super("race", { length: Math.max(...sides.map((side) => side.digits)), noun: "digit", speed: 30 });
    this.sides = this.rivals = sides;
    for (const side of sides) {
      side.rivals = [this];
      side.race = this;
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

  /** Each side goes on from where it is. One that has ended waits for the clock to pass its end. */
  advance(change) {
    const [before, after] = [this.position, this.position + change];
    for (const side of this.sides) {
      const comesBackIn = before >= side.digits && after < side.digits;
      if (!side.isAtEnd || comesBackIn) side.showDigits(side.written + change);
    }
  }

  /** Its sides' buttons say so too, since it moves their boards. */
  labelPlayButton(text) {
    for (const player of [this, ...this.sides]) player.play.textContent = text;
  }

  describe() {
    return this.sides.map(({ label, score }) => `${label.textContent}, ${score.textContent}.`).join(" ");
  }
}
