// Unpacks what replay_page.py packed. Nothing on this page solves anything.

function unpackSide(side) {
  const { fields, distinct, order } = side.steps;
  const steps = distinct.map((values) => Object.fromEntries(fields.map((field, i) => [field, values[i]])));
  return { ...side, steps: order.map((index) => steps[index]) };
}

function readRecording() {
  const { left, right, ...shared } = JSON.parse($("#recording").textContent);
  return { ...shared, left: unpackSide(left), right: unpackSide(right) };
}
