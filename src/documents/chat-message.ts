import { valueAt } from "./edits.ts";
import { mend } from "./mend.ts";
import { SYSTEM_ID } from "./system-id.ts";

/** On a card by or about someone hidden. */
export const CONCEALED = `flags.${SYSTEM_ID}.isConcealed`;

/** What draws the content of a message, by sub-type. */
export const contentDrawers = new Map<
  string,
  (message: ChatMessage, content: HTMLElement) => Promise<void>
>();

/**
 * Wraps what Foundry drew of a card, so that the card replaces only that and not what modules add.
 * It must be the first listener of `renderChatMessageHTML`.
 */
export function markOwnContent(message: ChatMessage, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  if (!content || !message.isContentVisible || !contentDrawers.has(message.type)) return;
  const own = Object.assign(document.createElement("div"), { className: "eh-undrawn" });
  own.append(...content.childNodes);
  content.append(own);
}

export class ExaltedMessage extends ChatMessage {
  protected override _initializeSource(data: never, options?: object) {
    return super._initializeSource(mend("ChatMessage", data), options);
  }

  /** Foundry lists a private roll for everyone, under its speaker's name. */
  override get visible(): boolean {
    const isOutsider = this.whisper.length > 0 && !this.isAuthor && !this.whisper.includes(game.user.id);
    return !(isOutsider && valueAt(this, CONCEALED)) && super.visible;
  }

  /** Foundry keeps the frame, and with it the header, the menu and the masking of private rolls. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>) {
    const html = await super.renderHTML(...args);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && this.isContentVisible) await contentDrawers.get(this.type)?.(this, content);
    return html;
  }
}
