/** Runs the messages and timers of one table, a task at a time, and keeps its clock. Nothing really waits. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { seededRandom } from "./random.js";

/** A shorter timer fires by itself once the table is idle. A longer one waits for `advance`. */
const LONG_MS = 1000;
const MOST_TASKS = 50_000;

/** Tasks that keep their order: one direction of one tab's connection, or its timers of no delay. */
export class Lane {
  tasks = [];
  isHeld = false;
}

export class Scheduler {
  #lanes = new Set();
  #timers = new Map();
  #lastId = 0;
  /** The time that `advance` has let pass. */
  #elapsed = 0;
  #random = null;
  #running = null;
  #onError;

  constructor(now, onError) {
    this.now = now;
    this.#onError = onError;
  }

  shuffle(seed) {
    this.#random = seed === undefined ? null : seededRandom(seed);
  }

  post(lane, run) {
    lane.tasks.push({ id: ++this.#lastId, run });
    this.#lanes.add(lane);
    void this.idle();
    return this.#lastId;
  }

  /** `lane` stands for the tab that owns the timer. */
  setTimer(lane, run, delay) {
    if (!(delay > 0)) return this.post(lane, run);
    this.#timers.set(++this.#lastId, { lane, run, due: this.#elapsed + delay, isShort: delay < LONG_MS });
    void this.idle();
    return this.#lastId;
  }

  clearTimer(lane, id) {
    this.#timers.delete(id);
    lane.tasks = lane.tasks.filter((task) => task.id !== id);
  }

  clear(lane) {
    lane.tasks = [];
    for (const [id, timer] of this.#timers) if (timer.lane === lane) this.#timers.delete(id);
  }

  /** Resolves when nothing more can happen without the test. */
  idle() {
    return (this.#running ??= this.#runAll());
  }

  async advance(ms) {
    await this.idle();
    const end = this.#elapsed + ms;
    while (this.#elapsed < end) {
      const next = Math.min(end, ...[...this.#timers.values()].map(({ due }) => due));
      this.now += next - this.#elapsed;
      this.#elapsed = next;
      await this.idle();
    }
  }

  async #runAll() {
    for (let count = 0; count < MOST_TASKS; count++) {
      // Promises run dry between two tasks, as in a browser.
      await nextTurn();
      const task = this.#nextInLane() ?? this.#nextTimer();
      if (!task) return void (this.#running = null);
      this.now++;
      try {
        task.run();
      } catch (error) {
        this.#onError(error);
      }
    }
    this.#running = null;
    this.#onError(new Error(`The table is still busy after ${MOST_TASKS} messages and timers.`));
  }

  #nextInLane() {
    for (const lane of this.#lanes) if (!lane.tasks.length) this.#lanes.delete(lane);
    const ready = [...this.#lanes].filter(({ isHeld }) => !isHeld);
    ready.sort((a, b) => a.tasks[0].id - b.tasks[0].id);
    return ready[this.#random ? Math.floor(this.#random() * ready.length) : 0]?.tasks.shift();
  }

  #nextTimer() {
    const ready = [...this.#timers].filter(([, { due, isShort }]) => isShort || due <= this.#elapsed);
    const [id, timer] = ready.sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
    this.#timers.delete(id);
    return timer;
  }
}
