"use strict";

// Draws what replay_page.py recorded. Nothing on this page solves anything.

const recording = JSON.parse($("#recording").textContent);
const left = backtrackingSide(recording.naive, recording.puzzle);
const right = rulesSide(recording.rules, recording.puzzle);
const race = new Race([left, right]);
race.show(0);

const showsOnePanel = $("nav").checkVisibility();
(showsOnePanel ? left : race).activate();

$("#name").textContent = recording.name;
document.title = `${recording.name}: Sudoku replay`;
$("#theme").onclick = () => {
  const { style } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : prefersDark;
  style.colorScheme = isDark ? "light" : "dark";
};
