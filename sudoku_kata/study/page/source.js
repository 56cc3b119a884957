/** A panel's box with the solver's file. It keeps the marked line in view. */
class SourceBox {
  constructor(panel, { source, linesToMend, steps }) {
    this.box = $(".source", panel);
    this.lines = source.map((text, index) => sourceLine(index + 1, text, linesToMend));
    this.inView = this.lines[steps[0]?.line - 1];
    // Blank lines at the top stand for what lies before an `@lc code` marker.
    this.box.append(...this.lines.slice(source.findIndex((text) => text.trim())));
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  show(number) {
    $(".now", this.box)?.classList.remove("now");
    this.lines[number - 1]?.classList.add("now");
    this.inView = this.lines[number - 1] ?? this.inView;
    this.reveal();
  }

  /** Not scrollIntoView, which would scroll the page too. */
  reveal() {
    if (!this.inView) return;
    const { offsetTop, offsetHeight } = this.inView;
    const room = this.box.clientHeight - offsetHeight;
    const above = offsetTop - this.box.scrollTop;
    if (above < 0 || above > room) this.box.scrollTop = offsetTop - Math.max(0, room / 2);
  }
}

function sourceLine(number, text, linesToMend) {
  const code = text.trimStart();
  const indent = text.length - code.length;
  const line = element("div", "", linesToMend.includes(number) ? "mend" : "");
  line.append(element("span", " ".repeat(indent), "indent"), code);
  line.dataset.number = number;
  line.style.setProperty("--indent", indent);
  return line;
}
