const ENDINGS = {
  solved: "✓ Solved.",
  "no solution": "The puzzle has no solution.",
  wrong: "✗ The run ends here, and is wrong.",
  "cut short": "The recording is cut short here.",
  "out of time": "Time ran out here.",
};

/** What stands between backticks is code. */
function noteItem(note) {
  const item = element("li");
  item.append(...note.split("`").map((text, i) => (i % 2 ? element("code", text) : text)));
  return item;
}

/**
 * What both solvers have: a sentence, a source box, a notice, and a lane in the race.
 * writes(step) says if a step writes a digit.
 * draw(position) draws the rest, and returns { what, why, line } for that step.
 */
class Side extends Player {
  race = null;

  constructor(name, run, writes, draw) {
    super(name, { length: run.steps.length, noun: "step", speed: 3 });
    Object.assign(this, { run, draw, source: new SourceBox(this.panel, run) });
    for (const part of ["label", "lane", "score"]) this[part] = $(`#${name}-${part}`);

    this.writtenBy = [0]; // for each position, the digits written so far
    for (const step of run.steps) this.writtenBy.push(this.writtenBy.at(-1) + writes(step));
    this.digits = this.writtenBy.at(-1);
    this.lane.classList.toggle("unfinished", !run.hasEnded);

    $(".notice", this.panel).append(...run.notes.map(noteItem));
    $(".fault", this.panel).hidden = !run.fault;
    $(".fault", this.panel).onclick = () => this.showFault();
  }

  /** The line that ran that step is seldom the one at fault, unless it raised an error. */
  showFault() {
    this.jump(this.run.fault.position);
    if ($(".mend", this.panel)) this.source.showLineToMend();
    else this.source.show(this.run.fault.line);
  }

  get written() {
    return this.writtenBy[this.position];
  }

  show(position) {
    this.setPosition(position);
    const { what, why, line } = this.draw(this.position);
    $(".sentence b", this.panel).textContent = what;
    $(".sentence span", this.panel).textContent = why;
    $(".sentence strong", this.panel).textContent = this.isAtEnd ? ENDINGS[this.run.ending] : "";
    this.source.show(line);
    this.showLane();
    this.race.follow();
  }

  /** Go to the step that wrote that many digits. With its last digit, a side runs to its end. */
  showDigits(count) {
    if (count <= 0) this.show(0);
    else this.show(count < this.digits ? this.writtenBy.indexOf(count) : this.length);
  }

  showLane() {
    const { hasEnded, isHidden, ending } = this.run;
    const total = hasEnded ? plural(this.digits, "digit") : `${commas(this.digits)}+ digits`;
    $("progress", this.lane).value = this.written / (this.digits || 1);
    if (isHidden) this.score.textContent = `digits unknown: ${ending}`;
    else if (this.isAtEnd) this.score.textContent = `${plural(this.digits, "digit")}: ${ending}`;
    else this.score.textContent = `${commas(this.written)} of ${total}`;
  }

  describe() {
    return $(".sentence", this.panel).textContent.trim();
  }
}
