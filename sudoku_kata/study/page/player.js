const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 10000]; // positions a second

/**
 * A panel's controls, which move a position from 0 to `length`. A subclass has show(position),
 * which draws it, and describe(), which puts it into words for a screen reader.
 */
class Player {
  static active = null; // the one that the keyboard drives, and that a narrow screen shows. No other plays

  position = 0;
  frame = null;

  constructor(name, { length, noun, speed }) {
    Object.assign(this, { length, noun, panel: $(`#${name}`), tab: $(`#${name}-tab`) });
    $(".controls", this.panel).prepend($("#controls").content.cloneNode(true));
    for (const part of ["back", "play", "next", "speed", "counter", "scrubber"]) {
      this[part] = $(`.${part}`, this.panel);
    }
    for (const value of SPEEDS) {
      this.speed.add(new Option(`${commas(value)} / s`, value, false, value === speed));
    }
    this.scrubber.max = length;
    this.counter.style.width = `${this.count(length).length}ch`; // or the slider would shrink
    this.back.onclick = () => this.step(-1);
    this.next.onclick = () => this.step(1);
    this.play.onclick = () => this.toggle();
    this.scrubber.oninput = () => this.jump(Number(this.scrubber.value));
    this.tab.onclick = () => this.activate();
    this.tab.ariaPressed = false;
    for (const event of ["focusin", "click"]) {
      this.panel.addEventListener(event, () => Player.active.isPlaying || this.activate());
    }
  }

  get isAtEnd() {
    return this.position === this.length;
  }

  get isPlaying() {
    return this.frame !== null;
  }

  activate() {
    if (Player.active !== this) Player.active?.pause();
    for (const player of [Player.active ?? this, this]) {
      player.panel.classList.toggle("active", player === this);
      player.tab.ariaPressed = player === this;
    }
    Player.active = this;
  }

  count(position) {
    return `${this.noun} ${commas(position)} of ${commas(this.length)}`;
  }

  setPosition(position) {
    this.position = Math.max(0, Math.min(this.length, position));
    this.scrubber.value = this.position;
    this.counter.textContent = this.scrubber.ariaValueText = this.count(this.position);
  }

  step(change) {
    this.jump(this.position + change);
  }

  jump(position) {
    this.activate();
    this.show(position);
    this.stop();
  }

  pause() {
    this.play.textContent = "Play";
    cancelAnimationFrame(this.frame);
    this.frame = null;
  }

  /** Only a step that it stops on is announced: no voice could keep up with playing. */
  stop() {
    this.pause();
    $("#announcement").textContent = `${this.count(this.position)}. ${this.describe()}`;
  }

  toggle() {
    if (this.isPlaying) return this.stop();
    this.activate();
    if (this.isAtEnd) this.show(0);
    this.play.textContent = "Pause";
    let last = null;
    let due = 1; // the first step comes at once
    const tick = (now) => {
      const seconds = Math.min(now - (last ?? now), 250) / 1000; // a hidden tab does not catch up
      last = now;
      due += seconds * this.speed.value;
      if (due >= 1) this.show(this.position + Math.floor(due));
      due %= 1;
      if (this.isAtEnd) this.stop();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  changeSpeed(change) {
    const index = this.speed.selectedIndex + change;
    if (index in SPEEDS) this.speed.selectedIndex = index;
  }
}

let focusCameByPointer = false;
document.addEventListener("pointerdown", () => (focusCameByPointer = true));
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") focusCameByPointer = false;
  const player = Player.active;
  const action = {
    " ": () => event.repeat || player.toggle(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    Home: () => player.jump(0),
    End: () => player.step(Infinity),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
  }[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && !focusCameByPointer && event.target.matches("button, select")) return;
  event.preventDefault();
  action();
});
