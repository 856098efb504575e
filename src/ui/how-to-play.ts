/** A character's advice for a new player. It is open until each user has put it away once. */
import { valueAt } from "../documents/edits.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { write } from "../documents/writes.ts";
import { isLimited } from "./sheet-content.ts";
import type { Page } from "./view.ts";

/** On the User, so that a GM who looks first does not put it away for the player. */
const readFlag = ({ id }: GameActor | GameItem) => `flags.${SYSTEM_ID}.hasRead.${id}`;

/** For `ui/how-to-play`. Undefined where there is no advice to read and no field to write it in. */
export function howToPlayOf({ subject, state, editable, editing }: Page<GameActor | GameItem>) {
  const text = (subject.system as { howToPlay?: string }).howToPlay;
  if (text === undefined || isLimited(subject) || !(text || editing)) return undefined;
  const isNew = Boolean(text) && editable && !editing && !valueAt(game.user, readFlag(subject));
  return { text, isOpen: state.howToPlay === undefined ? isNew : Boolean(state.howToPlay) };
}

export async function toggleHowToPlay(page: Page<unknown>): Promise<void> {
  const sheet = page as Page<GameActor>;
  const wasOpen = howToPlayOf(sheet)?.isOpen;
  page.state.howToPlay = wasOpen ? "" : "open";
  page.redraw();
  const flag = readFlag(sheet.subject);
  if (wasOpen && !valueAt(game.user, flag)) await write(game.user, { [flag]: true });
}
