"use strict";

const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 10000]; // positions a second

const commas = (number) => number.toLocaleString("en-US");

/** A panel's controls: they move a position from 0 to `length`, and call draw(position). */
class Player {
  static active = null; // the one that the keyboard drives

  constructor(panel, { length, noun, speed, draw, onTouch }) {
    Object.assign(this, { panel, length, noun, draw, onTouch, position: 0, frame: null });
    panel.querySelector(".controls").append(document.querySelector("#controls").content.cloneNode(true));
    for (const part of ["back", "play", "next", "speed", "counter", "scrubber"]) {
      this[part] = panel.querySelector(`.${part}`);
    }
    for (const value of SPEEDS) {
      this.speed.add(new Option(`${commas(value)} / s`, value, false, value === speed));
    }
    this.scrubber.max = length;
    this.back.onclick = () => this.jump(this.position - 1);
    this.next.onclick = () => this.jump(this.position + 1);
    this.play.onclick = () => this.toggle();
    this.scrubber.oninput = () => this.jump(Number(this.scrubber.value));
    for (const event of ["focusin", "pointerdown"]) panel.addEventListener(event, () => this.activate());
  }

  activate() {
    Player.active?.panel.classList.remove("active");
    Player.active = this;
    this.panel.classList.add("active");
  }

  show(position) {
    this.position = Math.max(0, Math.min(this.length, position));
    this.scrubber.value = this.position;
    this.counter.textContent = `${this.noun} ${commas(this.position)} of ${commas(this.length)}`;
    this.draw(this.position);
  }

  jump(position) {
    this.onTouch();
    this.pause();
    this.show(position);
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    this.play.textContent = "Play";
  }

  toggle() {
    if (this.frame !== null) return this.pause();
    this.jump(this.position === this.length ? 0 : this.position);
    this.play.textContent = "Pause";
    let last = null;
    let due = 1; // the first step comes at once
    const tick = (now) => {
      const seconds = Math.min(now - (last ?? now), 250) / 1000; // a hidden tab does not catch up
      last = now;
      due += seconds * this.speed.value;
      if (due >= 1) this.show(this.position + Math.floor(due));
      due %= 1;
      if (this.position === this.length) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  changeSpeed(change) {
    this.speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speed.selectedIndex + change));
  }
}

document.addEventListener("keydown", (event) => {
  const player = Player.active;
  const action = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.jump(player.position - 1),
    ArrowRight: () => player.jump(player.position + 1),
    Home: () => player.jump(0),
    End: () => player.jump(player.length),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
  }[event.key];
  const pressesControl = event.key === " " && event.target.matches("button, select");
  if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
