"use strict";

const ENDINGS = {
  solved: { score: "solved", sentence: "✓ Solved." },
  "no solution": { score: "no solution", sentence: "The puzzle has no solution." },
  wrong: { score: "wrong", sentence: "✗ The run ends here, and is wrong." },
  cut: { score: "cut short", sentence: "The recording is cut short here.", limit: "its cap" },
  "out of time": { score: "out of time", sentence: "Time ran out here.", limit: "the time limit" },
};

/**
 * What both solvers have: a sentence, a source box, a notice, and a lane in the race.
 * draw(position) draws the rest, and returns { what, why, source, line } for that step.
 */
class Side extends Player {
  onShow = () => {};

  constructor(name, { ending, message, finding }, steps, draw) {
    super(name, { length: steps.length, noun: "step", speed: 3 });
    this.draw = draw;
    this.ending = ENDINGS[ending];
    this.source = new SourceBox(this.panel);
    for (const part of ["label", "lane", "score"]) this[part] = $(`#${name}-${part}`);

    this.writtenBy = [0]; // for each position, the digits written so far
    for (const step of steps) this.writtenBy.push(this.writtenBy.at(-1) + step.writes);
    this.digits = this.writtenBy.at(-1);
    this.lane.classList.toggle("unfinished", Boolean(this.ending.limit));

    const notes = [
      this.ending.limit &&
        `The recording stops at ${this.ending.limit}, after ${plural(this.length, "step")} and ` +
          `${plural(this.digits, "digit")} written. The solver had not finished.`,
      ending === "wrong" && `Wrong: ${message}.`,
      finding?.[1],
    ].filter(Boolean);
    $(".notice", this.panel).hidden = notes.length === 0;
    $(".notice span", this.panel).textContent = notes.join(" ");
  }

  get written() {
    return this.writtenBy[this.position];
  }

  show(position) {
    this.setPosition(position);
    const { what, why, source, line } = this.draw(this.position);
    $(".sentence b", this.panel).textContent = what;
    $(".sentence span", this.panel).textContent = why;
    $(".sentence strong", this.panel).textContent = this.isAtEnd ? this.ending.sentence : "";
    this.source.show(source, line);
    this.showLane();
    this.onShow();
  }

  /** Go to the step that wrote that many digits. With its last digit, a side runs to its end. */
  showDigits(count) {
    if (count <= 0) this.show(0);
    else this.show(count < this.digits ? this.writtenBy.indexOf(count) : this.length);
  }

  showLane() {
    const total = this.ending.limit ? `${commas(this.digits)}+ digits` : plural(this.digits, "digit");
    $("progress", this.lane).value = this.written / (this.digits || 1);
    this.score.textContent = this.isAtEnd
      ? `${plural(this.digits, "digit")}: ${this.ending.score}`
      : `${commas(this.written)} of ${total}`;
  }

  describe() {
    return $(".sentence", this.panel).textContent.trim();
  }
}
