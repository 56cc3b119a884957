const recording = readRecording();
const left = backtrackingSide(recording.left, recording.puzzle);
const right = rulesSide(recording.right, recording.puzzle);
const race = new Race([left, right]);
race.show(0);
left.activate(); // a newcomer's first keys step the recursion

for (const notice of document.querySelectorAll(".notice")) notice.append(...recording.notes.map(noteItem));
$("#name").textContent = recording.name;
document.title = `${recording.name}: Sudoku replay`;
$("#theme").onclick = () => {
  const { style } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : prefersDark;
  style.colorScheme = isDark ? "light" : "dark";
};
