/** Additions to Foundry's chat box and combat tracker. Call them in `init`. */
import { report, say } from "../documents/language.ts";
import { attempt, requireElement } from "../documents/optional.ts";
import { followPresses } from "./detached.ts";
import type { DirectoryButton } from "./directory-buttons.ts";

/** Is given what follows the command's name, as plain text. */
export type Command = (typed: string) => Promise<unknown>;

export const commands = new Map<string, Command>();

/** The command also becomes a link in rich text, as `[[/name …]]`. */
export const addChatCommand = (name: string, run: Command): void => void commands.set(name, run);

/**
 * For the hook `chatMessage`, where false keeps the text from Foundry. A command in Foundry's own table
 * could be taken for an inline roll before our links are made.
 */
export function runChatCommand(html: string): boolean {
  const { textContent } = new DOMParser().parseFromString(
    html.replace(/<br>|<\/p>/g, " $&"),
    "text/html",
  ).body;
  const [, name = "", typed = ""] = /^\/(\w+)(.*)$/s.exec(textContent.trim()) ?? [];
  const run = commands.get(name.toLowerCase());
  run?.(typed).catch(report);
  return !run;
}

export function addTrackerButton({ label, isShown, open }: Omit<DirectoryButton, "icon">): void {
  const draw = (html: HTMLElement) => {
    if (!isShown() || html.querySelector(`[data-opens="${label}"]`)) return;
    const button = html.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className: "eh-tracker-button", textContent: say(label) });
    button.dataset.opens = label;
    button.addEventListener("click", () => void open().catch(report));
    followPresses(button);
    requireElement(html, ".combat-tracker-header").after(button);
  };
  Hooks.on("renderCombatTracker", (_tracker, html) => attempt("trackerButtons", () => draw(html)));
}
