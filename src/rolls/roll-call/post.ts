import { refusal, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { iconPath } from "../../documents/system-id.ts";
import { checkValues } from "../chip-values.ts";
import { noSuchRoll } from "../no-such-roll.ts";
import { post } from "../post.ts";
import { findRollable, rollablesOf } from "../rollables.ts";
import type { ChipValues, Modifier, Tray } from "../roller.ts";
import { trayOf } from "../tray.ts";

function shown(chip: Tray["chips"][number]): Modifier {
  const picked = "options" in chip ? chip.options.find(({ id }) => id === chip.value)?.label : undefined;
  if (typeof chip.value !== "boolean") return { label: chip.label, value: picked ?? String(chip.value) };
  return { label: chip.label, value: say(chip.value ? "EH.Integration.Ask.On" : "EH.Integration.Ask.Off") };
}

async function askOf(actor: GameActor, name: string, chips: ChipValues) {
  const rollable = findRollable(await rollablesOf(actor), name);
  if (!rollable) throw noSuchRoll(actor, name);
  const tray = await trayOf(actor, chips);
  checkValues(tray, chips);
  return { ...rollable, actor: actor.uuid, modifiers: tray.chips.filter(({ id }) => id in chips).map(shown) };
}

export function requireGM(): void {
  if (!game.user.isGM) throw refusal("EH.Integration.Ask.OnlyGM");
}

/** Posts the card on which each actor's owner answers. `chips` override the owner's tray. */
export async function callForRoll(actors: GameActor[], name: string, chips: ChipValues, isBlind: boolean) {
  requireGM();
  const asks = await Promise.all([...new Set(actors)].map((actor) => askOf(actor, name, chips)));
  const [first] = asks;
  if (!first) throw refusal("EH.Integration.Ask.Nobody");
  return post(undefined, {
    type: "roll-call",
    title: say("EH.Integration.Ask.CardTitle", { roll: first.label }),
    img: iconPath("rolling-dices"),
    isPublic: true,
    modifiers: first.modifiers,
    system: { asked: asks.map(({ actor, action }) => ({ actor, action })), chips, isBlind },
  });
}
