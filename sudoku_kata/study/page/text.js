// Words and elements. Users' text goes in as text, never as HTML.

const $ = (selector, within = document) => within.querySelector(selector);
const commas = (number) => number.toLocaleString("en-US");
const plural = (count, noun) => `${commas(count)} ${noun}${count === 1 ? "" : "s"}`;
const cellName = (pos) => `r${Math.floor(pos / 9) + 1}c${(pos % 9) + 1}`;
const namesOf = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}
