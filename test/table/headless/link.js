import { Lane } from "./scheduler.js";

/** One tab's connection to the server, and its timers. Once it is cut, the tab can do nothing to the world. */
export class Link {
  up = new Lane();
  down = new Lane();
  timers = new Lane();
  isOpen = true;
  /** The accepted writes that this tab may still make before it is cut off. */
  writesLeft = Infinity;
  #scheduler;
  #server = {};
  #markCut;
  whenCut = new Promise((resolve) => (this.#markCut = resolve));

  /** `afterRequest` runs each time that the server has dealt with a message from this tab. */
  constructor(scheduler, afterRequest) {
    this.#scheduler = scheduler;
    const post = (lane, run) => void (this.isOpen && scheduler.post(lane, run));

    /** What the tab takes for a `WebSocket`. */
    this.tabEnd = {
      readyState: 1,
      addEventListener() {},
      send: (json) =>
        post(this.up, () => {
          this.#server.message(json);
          afterRequest(this, json);
        }),
    };

    /** What the server's `Session` takes for one. */
    this.serverEnd = {
      readyState: 1,
      OPEN: 1,
      on: (event, listener) => (this.#server[event] = listener),
      send: (data) => post(this.down, () => this.tabEnd.onmessage({ data })),
    };
  }

  set isHeld(isHeld) {
    this.up.isHeld = this.down.isHeld = isHeld;
  }

  setTimer(run, delay) {
    return this.isOpen ? this.#scheduler.setTimer(this.timers, run, delay) : 0;
  }

  clearTimer(id) {
    this.#scheduler.clearTimer(this.timers, id);
  }

  /** Whatever is still on its way, in either direction, is lost. */
  cut() {
    if (!this.isOpen) return;
    this.isOpen = false;
    for (const lane of [this.up, this.down, this.timers]) this.#scheduler.clear(lane);
    this.#server.close?.();
    this.#markCut();
  }
}
