"use strict";

// Unpacks what replay_page.py packed. Nothing on this page solves anything.

function unpackSteps({ fields, distinct, order }) {
  const named = (values) => Object.fromEntries(fields.map((field, i) => [field, values[i]]));
  const steps = distinct.map(named);
  for (const step of steps) {
    step.newCalls &&= step.newCalls.map(([name, args, line]) => ({ name, args, line }));
  }
  return order.map((index) => steps[index]);
}

function unpackSide(side) {
  const unpackListing = (lines) => lines.map(([number, text]) => ({ number, text }));
  return { ...side, steps: unpackSteps(side.steps), listings: side.listings.map(unpackListing) };
}

function readRecording() {
  const { name, puzzle, left, right } = JSON.parse($("#recording").textContent);
  return { name, puzzle, left: unpackSide(left), right: unpackSide(right) };
}
