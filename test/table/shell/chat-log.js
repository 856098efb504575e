import { ChatLog } from "../applications/chat-commands.js";
import { h } from "../applications/dom.js";
import { CONFIG, game } from "../core/game.js";
import { Hooks } from "../core/hooks.js";

const SLACK = 24;

/**
 * Each message keeps its place in the log from the start, so slow rendering cannot reorder them. Older messages are
 * drawn a batch at a time: foundryvtt.com/api/v14/variables/CONFIG.ChatMessage.html
 */
export class ChatView extends ChatLog {
  #rows = new Map();
  #latestRender = new Map();
  #isAtBottom = true;
  #log = h("ol.chat-log.themed.theme-light", { onclick: (event) => this.#onClick(event) });
  scroller = h("div.chat-scroll", { role: "log", "aria-label": "Chat log", tabindex: 0 }, this.#log);

  constructor(element) {
    super();
    this.element = element;
    let lastTop = 0;
    this.scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.scroller;
      if (scrollHeight - scrollTop - clientHeight < SLACK) this.#isAtBottom = true;
      else if (scrollTop < lastTop) this.#isAtBottom = false;
      lastTop = scrollTop;
      if (scrollTop < SLACK) void this.#drawOlder();
    });
    const observer = new ResizeObserver(() => this.#isAtBottom && this.scrollBottom());
    for (const watched of [this.#log, this.scroller]) observer.observe(watched);
  }

  start() {
    Hooks.on("createChatMessage", (message) => this.#post(message));
    Hooks.on("updateChatMessage", (message) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", ({ id }) => {
      this.#rows.get(id)?.remove();
      for (const map of [this.#rows, this.#latestRender]) map.delete(id);
    });
    void this.#drawOlder();
  }

  /** Puts the newest messages that are not yet drawn above the others, which stay where they were on screen. */
  async #drawOlder() {
    const batch = game.messages.filter(({ id }) => !this.#rows.has(id)).slice(-CONFIG.ChatMessage.batchSize);
    if (!batch.length) return;
    const fromEnd = this.scroller.scrollHeight - this.scroller.scrollTop;
    for (const { id } of batch) this.#rows.set(id, new Comment());
    this.#log.prepend(...batch.map(({ id }) => this.#rows.get(id)));
    await Promise.all(batch.map((message) => this.updateMessage(message)));
    if (!this.#isAtBottom) this.scroller.scrollTop = this.scroller.scrollHeight - fromEnd;
  }

  scrollBottom() {
    this.#isAtBottom = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  async updateMessage(message) {
    if (!this.#rows.has(message.id)) return;
    const rendering = message.visible ? message.renderHTML() : new Comment();
    this.#latestRender.set(message.id, rendering);
    const row = await rendering;
    if (this.#latestRender.get(message.id) !== rendering) return;
    this.#rows.get(message.id).replaceWith(row);
    this.#rows.set(message.id, row);
  }

  #post(message) {
    this.#rows.set(message.id, this.#log.appendChild(new Comment()));
    if (message.isAuthor) this.#isAtBottom = true;
    return this.updateMessage(message);
  }

  #onClick({ target }) {
    const action = target.closest("[data-log-action]")?.dataset.logAction;
    const message = action && game.messages.get(target.closest("[data-message-id]").dataset.messageId);
    if (action === "delete") return message.delete();
    if (action === "reveal") return message.update({ whisper: [], blind: false });
  }
}
