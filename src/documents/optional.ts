/** What the system adds to Foundry's own interface can fail without stopping the game. */
import { explainPlainly, refusal, say } from "./language.ts";

/** Each is named by the language key `EH.Optional.Part.<part>`. */
type Part =
  | "startUp"
  | "links"
  | "tokens"
  | "menu"
  | "directoryButtons"
  | "trackerButtons"
  | "trackerLabels"
  | "compendia"
  | "settings"
  | "createDialog"
  | "editor";

const failed = new Set<Part>();

function noteFailure(part: Part, error: unknown): void {
  if (failed.has(part)) return;
  failed.add(part);
  console.error(error);
  const tellGM = () => {
    if (!game.user.isGM) return;
    const text = say("EH.Optional.Failed", {
      part: say(`EH.Optional.Part.${part}`),
      cause: explainPlainly(error),
    });
    ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true });
  };
  if (game.ready) tellGM();
  else Hooks.once("ready", tellGM);
}

/** Runs a job at once. If it throws or rejects, the GM is told, once for each part, and the caller goes on. */
export function attempt(part: Part, job: () => unknown): void {
  new Promise((resolve) => resolve(job())).catch((error) => noteFailure(part, error));
}

/** An element of Foundry's that a part builds on. */
export function requireElement(root: HTMLElement, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  // The selector is not shown, but is there in the error that the console lists.
  if (!element) throw refusal("EH.Optional.Missing", { selector });
  return element;
}
