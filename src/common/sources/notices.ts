/** The notices at the foot of a sheet: that players cannot see an item, or that a copy's source has changed. */
import { valueAt } from "../../documents/edits.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { originOf } from "../../documents/origin.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { write } from "../../documents/writes.ts";
import { once } from "../../ui/lazy.ts";
import type { View } from "../../ui/view.ts";
import { findSource, isCopyOf, sourceFinder } from "./find.ts";
import type { Update } from "./update.ts";

type Subject = GameActor | GameItem;

/** On a copy: the version of its source that its owner chose not to take. */
const DECLINED = `flags.${SYSTEM_ID}.declinedVersion`;

// Every sheet draws this view, and few have anything for it to say.
const updating = once(() => import("./update.ts"));
const offering = () => import("./offer.ts");
const sharing = once(() => import("./sharing.ts"));

/** An actor's sheet looks only at sources in the world, since reading a compendium asks the server. */
async function pendingUpdates(subject: Subject): Promise<Update[]> {
  const isActor = subject instanceof Actor;
  const copies = isActor ? (subject.items.contents as GameItem[]) : subject.actor ? [subject] : [];
  const sourceUuidOf = sourceFinder();
  const updates = copies.map(async (copy) => {
    const uuid = sourceUuidOf(copy);
    // A compendium's ready-made characters differ from its items on purpose, and record no origin.
    const isWatched = uuid?.startsWith("Item.") || (!isActor && originOf(copy));
    const source = isWatched ? await findSource(copy, uuid) : undefined;
    const update = source && (await updating()).updateOf(copy, source);
    return update && (!isActor || valueAt(copy, DECLINED) !== update.version) ? [update] : [];
  });
  return (await Promise.all(updates)).flat();
}

export default {
  async render({ subject, editable }) {
    if (!editable || subject.pack) return "";
    const isOriginal = subject instanceof Item && !subject.parent;
    const hidden = isOriginal && game.user.isGM ? await (await sharing()).hiddenParts(subject) : [];
    const outdated = (await pendingUpdates(subject)).map(({ copy }) => copy);
    if (!hidden.length && !outdated.length) return "";
    return (await import("./notice-text.ts")).renderNotices(subject, hidden, outdated);
  },

  actions: {
    shareWithPlayers: async (page) => {
      if (page.subject instanceof Item) await (await sharing()).share(page.subject);
      page.redraw();
    },

    async updateFromSource({ subject }) {
      const actor = subject instanceof Actor ? subject : (subject.actor as GameActor);
      await (await offering()).offerUpdates(actor, await pendingUpdates(subject));
    },

    async declineUpdates({ subject }) {
      const updates = await pendingUpdates(subject);
      await Promise.all(updates.map(({ copy, version }) => write(copy, { [DECLINED]: version })));
    },
  },

  /** Dropping an item again offers its update. An item that an actor can hold twice is still added if none is due. */
  async drop({ subject }, dropped) {
    if (!(subject instanceof Actor) || !(dropped instanceof Item) || dropped.parent) return false;
    const copy = (subject.items.contents as GameItem[]).find(
      (held) => originOf(held) && isCopyOf(held, dropped),
    );
    return copy ? (await offering()).offerUpdate(copy, dropped) : false;
  },
} satisfies View<Subject>;
