import { unfolded } from "../support/cards.js";
import { openTable } from "../support/table.js";

export const DESSA = "Dessa of the Broken Gate";
export const TAMSIN = "Tamsin Reed-Walker";

/** Faces that score this many successes on this many dice. */
export const scoring = (successes, dice) => Array.from({ length: dice }, (_, n) => (n < successes ? 8 : 1));

/** A table where `player` owns Dessa and `player2` owns Tamsin. */
export async function openCircle(settings = {}) {
  const opened = await openTable({ settings: { game: "reincarnated", ...settings } });
  const { table, player, player2 } = opened;
  const readyMade = (name, owner) => table.importActor("reincarnated-characters", name, { owner });
  return {
    ...opened,
    dessa: await readyMade(DESSA, player),
    tamsin: await readyMade(TAMSIN, player2),
    foe: async (name) => table.placeToken(await table.importActor("reincarnated-foes", name)),
    state: (uuid, ...paths) => paths.map((path) => player.read(uuid, `system.${path}`)),
    /** The action of a roll with one of an actor's weapons, such as "strike:weapon-<id>". */
    attack: (act, uuid, weapon) => `${act}:weapon-${player.actor(uuid).items.getName(weapon).id}`,
  };
}

/** The row of a card's change that holds this text. */
export const rowOn = async (tab, message, text) => (await unfolded(tab, message)).within(".eh-change", text);

export const lastWarning = (tab) => tab.notifications.at(-1);
