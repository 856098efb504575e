/** Counts of work, which a busy machine does not change. */

/** Runs before a page's own scripts, and adds to `messagesRead` each message that is fetched or passed over. */
export function countMessagesRead() {
  globalThis.messagesRead = 0;
  function watch() {
    const log = game.messages;
    const [get, values] = [log.get.bind(log), log.values.bind(log)];
    log.get = (...args) => ((globalThis.messagesRead += 1), get(...args));
    log.values = () => ((globalThis.messagesRead += log.size), values());
  }
  function set(value) {
    Object.defineProperty(globalThis, "Hooks", { value, writable: true });
    value.once("setup", watch);
  }
  if (sessionStorage.isCounting) Object.defineProperty(globalThis, "Hooks", { set, configurable: true });
}

/** Draws every card, as scrolling to the top would, and returns the count since the page loaded. */
export async function messagesRead() {
  for (const message of game.messages) await message.renderHTML();
  if (!globalThis.messagesRead) throw new Error("The messages that were read were not counted.");
  return globalThis.messagesRead;
}

/** A card cannot be redrawn without a look at its dice, even if nothing on it changes. */
export async function redrawnByDeletion() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
  const stranger = await Actor.implementation.create({ name: "A passing stranger", type: "demon" });
  await pause();
  const redrawn = new Set();
  const looks = game.messages.map((message) => ({ message, value: message.rolls }));
  for (const { message, value } of looks)
    Object.defineProperty(message, "rolls", { get: () => (redrawn.add(message), value), configurable: true });
  await stranger.delete();
  await pause();
  for (const { message, value } of looks) Object.defineProperty(message, "rolls", { value, writable: true });
  return redrawn.size;
}
