import type { Page } from "./view.ts";

interface Frame {
  readonly document?: object;
  /** What a window that is no sheet is about. */
  readonly subject?: unknown;
  readonly position?: { width?: number | "auto" };
  render(): unknown;
  close(): unknown;
}

export const openFrames = new Set<Frame>();

export function pageOf<Subject>(
  frame: Frame,
  subject: () => Subject,
  editable: () => boolean,
): Page<Subject> {
  return {
    state: {},
    get subject() {
      return subject();
    },
    get editable() {
      return editable();
    },
    get editing() {
      return editable() && Boolean(this.state.editing);
    },
    get width() {
      return Number(frame.position?.width) || undefined;
    },
    // An unforced render leaves a closed window closed. Asking `rendered` would lose a redraw during another.
    redraw: () => void frame.render(),
    close: () => void frame.close(),
  };
}

/** The frames that await a redraw. */
const staleFrames = new Set<Frame>();

/** Sheets show odds against targets and facts about other actors, which Foundry does not redraw them for. */
export const redrawOpenPages = (): void => redrawAllBut();

/** Redraws every open page except the changed document's own sheet and its owner's, which Foundry redraws. */
function redrawAllBut(changed?: { parent?: unknown }): void {
  if (!staleFrames.size) {
    queueMicrotask(() => {
      for (const frame of staleFrames) frame.render();
      staleFrames.clear();
    });
  }
  const isRedrawnByFoundry = ({ document }: Frame) =>
    document && [changed, changed?.parent].includes(document);
  for (const frame of openFrames) if (!isRedrawnByFoundry(frame)) staleFrames.add(frame);
}

/** The writes to what an actor holds. */
export const HOLDING_HOOKS = (["create", "update", "delete"] as const).flatMap(
  (verb) => [`${verb}Item`, `${verb}ActiveEffect`] as const,
);

export function keepPagesCurrent(): void {
  const hooks = [
    "targetToken",
    "createActor",
    "deleteActor",
    "createToken",
    "deleteToken",
    "createCombat",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
  ] as const;
  // Foundry may still have a tracker or a token to bring up to date after these.
  const redrawSoon = foundry.utils.debounce(redrawOpenPages, 0);
  for (const hook of hooks) Hooks.on(hook, redrawSoon);
  Hooks.on("deleteActor", (actor) => openFrames.forEach((frame) => frame.subject === actor && frame.close()));
  for (const hook of ["updateActor", ...HOLDING_HOOKS] as const) Hooks.on(hook, redrawAllBut);
}
