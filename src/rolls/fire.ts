import { refusal } from "../documents/language.ts";
import { nameOf, requireOwned } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { oneAtATime } from "../documents/one-at-a-time.ts";
import { statusesOf } from "../documents/vitals.ts";
import { redrawOpenPages } from "../ui/pages.ts";
import type { CardMessage } from "./card.ts";
import { checkValues } from "./chip-values.ts";
import { post, type PostOptions } from "./post.ts";
import type { ChipValues } from "./roller.ts";
import { targetsOf } from "./targets.ts";
import { arm, rollerOf, takeOverrides, trayOf } from "./tray.ts";

export interface FireOptions extends PostOptions {
  /** Chips to set for this roll alone, over the user's own. */
  chips?: ChipValues;
  targets?: GameActor[];
}

// An actor's rolls run one at a time. Otherwise two quick rolls could both use a bonus that lasts for one.
const inTurn = oneAtATime();

/** The one way to roll, for sheets, cards, commands and macros. */
export async function fire(actor: GameActor, action: string, options: FireOptions = {}) {
  requireOwned(actor);
  const taken = takeOverrides(actor);
  const { chips = {}, targets = targetsOf(actor) } = options;

  return inTurn(actor.uuid, async (): Promise<CardMessage | undefined> => {
    let isTraySpent = false;
    try {
      if (statusesOf(actor).includes("dead")) throw refusal("EH.Error.Dead", { name: nameOf(actor) });
      const tray = await trayOf(actor, { ...taken, ...chips }, targets);
      checkValues(tray, chips);
      const plan = await (await rollerOf(actor)).plan(actor, action, tray);
      if (!plan) return undefined;
      // A roll from the hotbar or a link clears the tray of an open sheet too.
      const onPosted = plan.rolls && redrawOpenPages;
      const aimed = { targets: targets.map(({ uuid }) => uuid), ...plan };
      const message = await post(actor, aimed, { ...options, action, onPosted });
      isTraySpent = Boolean(plan.rolls);
      return message;
    } finally {
      if (!isTraySpent) {
        arm(actor, { ...taken, ...takeOverrides(actor) });
        redrawOpenPages();
      }
    }
  });
}
