/** A list of hundreds of rows or options would slow every redraw of its page, so it is drawn whole only on demand. */
import type { Page } from "./view.ts";

const MOST_ROWS = 30;

/** A button that saves fewer rows than this is only a nuisance. */
const FEWEST_LEFT_OUT = 5;

/** For `ui/more-rows`. */
export interface MoreRows {
  local: string;
  count: number;
}

/** The rows to draw, and how many more there are. `share` is this list's part of the usual room. */
export function shortened<Row>(
  { state }: Page<unknown>,
  name: string,
  rows: Row[],
  share = 1,
): { rows: Row[]; more?: MoreRows } {
  const local = `whole.${name}`;
  const count = rows.length - Math.ceil(MOST_ROWS * share);
  if (state[local] || count < FEWEST_LEFT_OUT) return { rows };
  return { rows: rows.slice(0, -count), more: { local, count } };
}

/** A GM is offered every actor, and a player few of them. */
const hasManyActors = () => game.actors.size > (game.user.isGM ? 20 : 100);

/**
 * Whether to fill the `select` of actors whose `data-fills` has this name. In a world of many actors that waits until the pointer
 * or the focus is on it.
 */
export const mayListActors = ({ state }: Page<unknown>, name: string): boolean =>
  !hasManyActors() || state.atHand === name;

export function fillListsAtHand(root: HTMLElement, page: Page<unknown>): void {
  const nameOn = (element: EventTarget | null) => (element as Partial<HTMLElement> | null)?.dataset?.fills;
  function follow({ target }: Event) {
    const before = page.state.atHand;
    page.state.atHand = nameOn(target) ?? nameOn(root.ownerDocument.activeElement);
    if (page.state.atHand && page.state.atHand !== before && hasManyActors()) page.redraw();
  }
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, follow);
}
