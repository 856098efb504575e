import { report, say } from "../documents/language.ts";
import { attempt, requireElement } from "../documents/optional.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { followPresses } from "./detached.ts";

export interface DirectoryButton {
  /** A language key. */
  label: string;
  /** A Font Awesome class. */
  icon: string;
  isShown(): boolean;
  open(): Promise<unknown>;
}

/** Adds a button to the head of a sidebar directory. Call it in `init`. */
export function addDirectoryButton(directory: "Actor" | "Item", button: DirectoryButton): void {
  const key = `${SYSTEM_ID}.${button.label}`;
  const draw = (html: HTMLElement) => {
    html.querySelector(`[data-opens="${key}"]`)?.remove();
    if (!button.isShown()) return;
    const make = <Tag extends "button" | "i">(tag: Tag) => html.ownerDocument.createElement(tag);
    const element = Object.assign(make("button"), {
      type: "button",
      onclick: () => button.open().catch(report),
    });
    element.dataset.opens = key;
    element.append(
      Object.assign(make("i"), { className: `fa-solid ${button.icon}`, inert: true }),
      say(button.label),
    );
    followPresses(element);
    requireElement(html, ".header-actions").append(element);
  };
  Hooks.on(`render${directory}Directory` as "renderActorDirectory", (_directory, html) =>
    attempt("directoryButtons", () => draw(html)),
  );
}
