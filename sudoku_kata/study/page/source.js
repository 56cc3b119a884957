/** A panel's box with the solver's file. It keeps the marked line in view. */
class SourceBox {
  constructor(panel, { source, fault, steps }) {
    this.box = $(".source", panel);
    this.lines = source.map((text, index) => sourceLine(index + 1, text));
    this.inView = this.lines[steps[0]?.line - 1];
    // Blank lines at the top stand for what lies before an `@lc code` marker.
    this.box.append(...this.lines.slice(source.findIndex((text) => text.trim())));
    for (const number of fault?.linesToMend ?? []) this.lines[number - 1].classList.add("mend");
    for (const [number, indents] of Object.entries(fault?.gaps ?? {})) {
      const missing = indents.length > 1 ? `${indents.length} lines are` : "a line is";
      this.lines[number - 1].after(sourceLine("", `${indents[0]}${missing} missing`, "mend gap"));
    }
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  show(number) {
    $(".now", this.box)?.classList.remove("now");
    this.lines[number - 1]?.classList.add("now");
    this.inView = this.lines[number - 1] ?? this.inView;
    this.reveal();
  }

  /** Where there are several, each call goes to the next. */
  showLineToMend() {
    const lines = [...this.box.querySelectorAll(".mend")];
    this.lastShown = this.inView = lines[(lines.indexOf(this.lastShown) + 1) % lines.length];
    this.show();
  }

  /** Not scrollIntoView, which would scroll the page too. A line goes low, under the rest of its function. */
  reveal() {
    if (!this.inView) return;
    const { offsetTop, offsetHeight } = this.inView;
    const room = this.box.clientHeight - offsetHeight;
    const above = offsetTop - this.box.scrollTop;
    if (above < 0 || above > room) this.box.scrollTop = offsetTop - Math.max(0, 0.8 * room);
  }
}

function sourceLine(number, text, className) {
  const code = text.trimStart();
  const indent = text.length - code.length;
  const line = element("div", "", className);
  line.append(element("span", " ".repeat(indent), "indent"), code);
  line.dataset.number = number;
  line.style.setProperty("--indent", indent);
  return line;
}
