import { requireBoolean } from "../../dice/limits.ts";
import { refusal } from "../../documents/language.ts";
import { fire } from "../../rolls/fire.ts";
import { callForRoll, requireGM } from "../../rolls/roll-call/post.ts";
import { actionNamed, findRollable, rollablesOf } from "../../rolls/rollables.ts";
import { trayOf } from "../../rolls/tray.ts";
import { actorsToRoll } from "../../rolls/user-actors.ts";
import type { Command } from "../../ui/sidebar.ts";
import { askable, openAskWindow } from "./ask-window.ts";
import { chipValues, readAct } from "./rules/commands.ts";

/** Each of the user's actors rolls something on its sheet. */
export const act: Command = async (text) => {
  const { name, settings } = readAct(text);
  for (const actor of await actorsToRoll(name)) {
    const chips = chipValues(settings, (await trayOf(actor)).chips);
    await fire(actor, await actionNamed(actor, name), { chips });
  }
};

/** Asks every player's actor that has the roll. */
export const ask: Command = async (text) => {
  requireGM();
  if (!text.trim()) return openAskWindow();
  const { name, settings } = readAct(text);
  const owned = askable().filter((actor) => actor.hasPlayerOwner);
  const rolls = await Promise.all(owned.map(rollablesOf));
  const able = owned.filter((_, index) => findRollable(rolls[index] ?? [], name));
  if (!able[0]) throw refusal("EH.Integration.Ask.NobodyHas", { roll: name });
  const { chips: offered } = await trayOf(able[0]);
  const { blind = false, ...chips } = chipValues(settings, [...offered, { id: "blind", value: false }]);
  return callForRoll(able, name, chips, requireBoolean("blind", blind));
};
