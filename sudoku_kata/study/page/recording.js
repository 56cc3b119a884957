// Unpacks what replay_page.py packed. Nothing on this page solves anything.

function unpackSide(side) {
  const { fields, distinct, order } = side.steps;
  const steps = distinct.map((values) => Object.fromEntries(fields.map((field, i) => [field, values[i]])));
  return { ...side, steps: order.map((index) => steps[index]) };
}

function readRecording() {
  const { name, puzzle, left, right } = JSON.parse($("#recording").textContent);
  return { name, puzzle, left: unpackSide(left), right: unpackSide(right) };
}
