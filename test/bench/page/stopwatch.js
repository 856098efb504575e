/** Each function returns a median in milliseconds, layout included. */

const RUNS = 11;
const REST_MS = 25;

/** Long enough for a window's verdicts, which follow its redraw. */
const LONG_REST_MS = 120;

const rest = (time = REST_MS) => new Promise((resolve) => setTimeout(resolve, time));
const appOf = (id) => foundry.applications.instances.get(id);

const middleOf = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function median(time, runs = RUNS) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    times.push(await time(run));
    await rest();
  }
  return middleOf(times);
}

function laidOutAt() {
  document.body.getBoundingClientRect();
  return performance.now();
}

/** Resolves with the moment at which a window's next redraw is laid out. */
const redrawn = (app) =>
  new Promise((resolve) => app.addEventListener("render", () => resolve(laidOutAt()), { once: true }));

/** Resolves with the moment at which the chat log is laid out and `isDone` holds. */
const logged = (isDone) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => isDone() && (observer.disconnect(), resolve(laidOutAt())));
    observer.observe(document.querySelector(".chat-log"), {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });

async function timed(act, end) {
  const start = performance.now();
  const acting = act();
  const time = (await end) - start;
  await acting;
  return time;
}

/** Opens a sheet for the first time on this page. */
export async function firstDraw(uuid) {
  const start = performance.now();
  await fromUuidSync(uuid).sheet.render({ force: true });
  return performance.now() - start;
}

/** Resolves with the moment at which an element of this selector is laid out. */
const appeared = (selector) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector(selector) && (observer.disconnect(), resolve(laidOutAt())),
    );
    observer.observe(document.body, { subtree: true, childList: true });
  });

/** From a click to the window being laid out. It is left open. */
export const opening = (opener, selector) =>
  median(async () => {
    await appOf(document.querySelector(selector)?.id)?.close({ animate: false });
    await rest(LONG_REST_MS);
    return timed(() => document.querySelector(opener).click(), appeared(`${selector} .eh > *`));
  }, 5);

/** A call of the macro API. `lists` holds the arguments of each run. */
export const macro = (call, lists) =>
  median(async (run) => {
    const start = performance.now();
    await game.system.api[call](...lists[run]);
    return laidOutAt() - start;
  }, lists.length);

const timeClick = (app, control) => timed(() => control.click(), redrawn(app));

/** Resolves with the moment at which all that the running task set off is laid out. */
const afterTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(laidOutAt());
    port2.postMessage(null);
  });

/** Types a text into a window's browser, a letter at a time. The browser redraws alone, so the window sends no event. */
export function keystroke(id, text) {
  const app = appOf(id);
  const box = app.element.querySelector(".eh-browser input[type=search]");
  const type = (run) => {
    box.value = text.slice(0, run + 1);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return median((run) => timed(() => type(run), afterTask()), text.length);
}

/** Plus comes first, as minus changes nothing at the floor. */
export function armedChip(id, chip) {
  const app = appOf(id);
  const button = (run) => app.element.querySelector(`[data-chip="${chip}"] [data-by="${run % 2 ? -1 : 1}"]`);
  return median((run) => timeClick(app, button(run)));
}

/** From the news that an actor is wounded or healed to a window showing it. */
export function afterChange(id, uuid) {
  const actor = fromUuidSync(uuid);
  const time = async () => {
    await rest(LONG_REST_MS);
    let start;
    const end = new Promise((resolve) =>
      Hooks.once("updateActor", () => {
        start = performance.now();
        resolve(redrawn(appOf(id)));
      }),
    );
    const { value, max } = actor.system.bars.health;
    await actor.modifyTokenAttribute("bars.health", value < max ? max : max - 1);
    return (await end) - start;
  };
  // An even number of runs leaves the actor as it was.
  return median(time, 6);
}

/** The slowest of a window's tabs or steps to turn to, from the one before it. */
export async function slowestPage(id) {
  const app = appOf(id);
  const pages = () => [...app.element.querySelectorAll('[role="tab"], .eh-steps button')];
  const times = new Map(pages().map(({ dataset }) => [dataset.value, []]));
  await timeClick(app, pages().at(-1));
  for (let round = 0; round < 5; round++) {
    for (const [name, own] of times) {
      await rest();
      own.push(
        await timeClick(
          app,
          pages().find(({ dataset }) => dataset.value === name),
        ),
      );
    }
  }
  await timeClick(app, pages()[0]);
  return [...times].map(([name, own]) => [middleOf(own), name]).sort(([a], [b]) => b - a)[0];
}

/** The slower of switching a button of this text off and on. */
export function turning(id, label) {
  const app = appOf(id);
  const button = () =>
    [...app.element.querySelectorAll("button")].find((one) => one.textContent.trim() === label);
  return median(async () => Math.max(await timeClick(app, button()), await timeClick(app, button())), 5);
}

const lastCard = () => document.querySelector(".chat-log").lastElementChild;

/** From a click, a macro's call or a chat command to the card being in the log. */
export function roll(uuid, action, way) {
  const actor = fromUuidSync(uuid);
  const ways = {
    sheet: () => actor.sheet.element.querySelector(`[data-roll="${action}"]`).click(),
    macro: () => game.system.api.roll(actor, action),
    command: () => ui.chat.processMessage(way),
  };
  return median(async () => {
    // The last roll's cost may still be on its way.
    await rest(LONG_REST_MS);
    const before = lastCard();
    return timed(
      ways[way] ?? ways.command,
      logged(() => lastCard() !== before),
    );
  });
}

/** From a click on the Apply or Undo of the last card's last change to the card offering the other. */
export function applyOrUndo() {
  const buttons = () => [
    ...lastCard().querySelectorAll('[data-change-id] :is([data-do="apply"], [data-do="undo"])'),
  ];
  return median(() => {
    const button = buttons().at(-1);
    const action = button.dataset.do;
    return timed(
      () => button.click(),
      logged(() => buttons().at(-1).dataset.do !== action),
    );
  });
}

/** From a click on a control to its card being in the log. */
export const posting = (selector) =>
  median(() => {
    const before = lastCard();
    return timed(
      () => document.querySelector(selector).click(),
      logged(() => lastCard() !== before),
    );
  }, 5);
