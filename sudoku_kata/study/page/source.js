/** A panel's box of source lines, each [number, text]. It keeps the marked one in view. */
class SourceBox {
  constructor(panel, { listings, linesToMend }) {
    Object.assign(this, { listings, linesToMend, box: $(".source", panel) });
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  /** The listing that holds the line, or else the first. */
  show(markedNumber) {
    const holdsLine = (lines) => lines.some(([number]) => number === markedNumber);
    this.fill(this.listings.find(holdsLine) ?? this.listings[0] ?? []);
    $(".now", this.box)?.classList.remove("now");
    $(`[data-number="${markedNumber}"]`, this.box)?.classList.add("now");
    this.reveal();
  }

  /** Alone, since they may lie far apart. A single one has room for its neighbours. */
  showLinesToMend() {
    const reach = this.linesToMend.length > 1 ? 0 : 2;
    const isNear = ([number]) => this.linesToMend.some((line) => Math.abs(line - number) <= reach);
    this.fill(this.listings[0].filter(isNear));
    this.reveal();
  }

  fill(lines) {
    if (lines === this.lines) return;
    this.lines = lines;
    this.box.replaceChildren(...lines.map((line) => sourceLine(line, this.linesToMend)));
    this.box.scrollTop = 0;
  }

  /** Not scrollIntoView, which would scroll the page too. */
  reveal() {
    const line = $(".now", this.box) ?? $(".mend", this.box);
    if (!line) return;
    const { offsetTop, offsetHeight } = line;
    const room = this.box.clientHeight - offsetHeight;
    const above = offsetTop - this.box.scrollTop;
    if (above < 0 || above > room) this.box.scrollTop = offsetTop - Math.max(0, room / 2);
  }
}

function sourceLine([number, text], linesToMend) {
  const code = text.trimStart();
  const indent = text.length - code.length;
  const line = element("div", "", linesToMend.includes(number) ? "mend" : "");
  line.append(element("span", " ".repeat(indent), "indent"), code);
  line.dataset.number = number;
  line.style.setProperty("--indent", indent);
  return line;
}
