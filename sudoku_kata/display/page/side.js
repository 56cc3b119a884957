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
 * writes(step) says if a step writes a digit.
 * draw(position) draws the rest, and returns { what, why, line } for that step.
 */
class Side extends Player {
  race = null;
  onShow = () => {};

  constructor(name, { steps, listings, ending, message, finding, hidden, mend }, writes, draw) {
    super(name, { length: steps.length, noun: "step", speed: 3 });
    this.draw = draw;
    this.isHidden = Boolean(hidden);
    this.ending = ENDINGS[ending];
    this.source = new SourceBox(this.panel, listings, mend?.line);
    for (const part of ["label", "lane", "score"]) this[part] = $(`#${name}-${part}`);

    this.writtenBy = [0]; // for each position, the digits written so far
    for (const step of steps) this.writtenBy.push(this.writtenBy.at(-1) + writes(step));
    this.digits = this.writtenBy.at(-1);
    this.lane.classList.toggle("unfinished", Boolean(this.ending.limit));

    const notes = [
      mend && `${mend.words}: it is marked ✎.`,
      hidden,
      this.ending.limit &&
        `The recording stops at ${this.ending.limit}, after ${plural(this.length, "step")}. ` +
          "The solver had not finished.",
      ending === "wrong" && `Wrong. At the end of the run: ${message}.`,
      finding,
    ].filter(Boolean);
    $(".notice", this.panel).hidden = notes.length === 0;
    $(".notice", this.panel).textContent = notes.join(" ");
  }

  toggle() {
    if (this.race.isPlaying) this.race.stop();
    else super.toggle();
  }

  get written() {
    return this.writtenBy[this.position];
  }

  show(position) {
    this.setPosition(position);
    const { what, why, line } = this.draw(this.position);
    $(".sentence b", this.panel).textContent = what;
    $(".sentence span", this.panel).textContent = why;
    $(".sentence strong", this.panel).textContent = this.isAtEnd ? this.ending.sentence : "";
    this.source.show(line);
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
    if (this.isHidden) this.score.textContent = `digits unknown: ${this.ending.score}`;
    else if (this.isAtEnd) this.score.textContent = `${plural(this.digits, "digit")}: ${this.ending.score}`;
    else this.score.textContent = `${commas(this.written)} of ${total}`;
  }

  describe() {
    return $(".sentence", this.panel).textContent.trim();
  }
}
