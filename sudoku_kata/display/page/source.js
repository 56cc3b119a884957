"use strict";

/** A panel's box of numbered source lines, which keeps the marked one in view. */
class SourceBox {
  constructor(panel, listings, lineToMend) {
    this.listings = listings;
    this.lineToMend = lineToMend;
    this.box = $(".source", panel);
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  /** The listing that holds the line, or else the first. */
  show(markedNumber) {
    const holdsLine = (lines) => lines.some(({ number }) => number === markedNumber);
    const lines = this.listings.find(holdsLine) ?? this.listings[0] ?? [];
    if (lines !== this.lines) {
      this.lines = lines;
      this.box.replaceChildren(...lines.map(sourceLine));
      this.box.scrollTop = 0;
      $(`[data-number="${this.lineToMend}"]`, this.box)?.classList.add("mend");
    }
    this.marked?.classList.remove("now");
    this.marked = $(`[data-number="${markedNumber}"]`, this.box);
    this.marked?.classList.add("now");
    this.reveal();
  }

  /** Not scrollIntoView, which would scroll the page too. */
  reveal() {
    const line = this.marked ?? $(".mend", this.box);
    if (!line) return;
    const { offsetTop, offsetHeight } = line;
    const room = this.box.clientHeight - offsetHeight;
    const above = offsetTop - this.box.scrollTop;
    if (above < 0 || above > room) this.box.scrollTop = offsetTop - Math.max(0, room / 2);
  }
}

function sourceLine({ number, text }) {
  const code = text.trimStart();
  const indent = text.length - code.length;
  const line = element("div");
  line.append(element("span", " ".repeat(indent), "indent"), code);
  line.dataset.number = number;
  line.style.setProperty("--indent", indent);
  return line;
}
