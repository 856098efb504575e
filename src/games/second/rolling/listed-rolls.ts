import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { hasJoined } from "../../../common/second-combat/changes.ts";
import { listedDeeds } from "../../../common/second-combat/deeds.ts";
import { say } from "../../../documents/language.ts";
import { type GameItem } from "../../../documents/models.ts";
import type { ListedRoll, Tray } from "../../../rolls/roller.ts";
import { distractionOf } from "../changes/sorcery.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmsOf, combosOf, spellsOf } from "../models/items.ts";
import { daysBeforeRoll } from "../rules/crafting.ts";
import { APPEALS } from "../rules/rolls.ts";
import { byLabel, traitOptions } from "../words.ts";
import { fearAurasOf } from "./activation.ts";
import { landingTick } from "./shaping.ts";
import { soulRolls } from "./soul-rolls.ts";
import { laboursOf, taskOf } from "./tasks.ts";
import { readyWeapons } from "./weapons.ts";

/** The rolls that use no Ability. */
export const INNER_ROLLS = [...["willpower", "essence", ...VIRTUES].map((key) => `roll:${key}`), "morning"];

export function listedRolls(actor: Exalt, tray: Tray): ListedRoll[] {
  const { shaping } = actor.system;
  const isReady = shaping.spell && !distractionOf(actor.system) && landingTick(actor) === undefined;
  const tasks = [
    ...INNER_ROLLS,
    ...laboursOf(actor).flatMap((labour) =>
      labour.state === "open" && !daysBeforeRoll(labour) ? `labour:${labour.id}` : [],
    ),
    ...(hasJoined(actor) ? [] : ["joinBattle"]),
    ...readyWeapons(actor).map(({ id }) => `attack:${id}`),
    "coordinate",
    ...(shaping.spell ? ["concentrate"] : []),
    ...Object.keys(APPEALS).map((name) => `influence:${name}`),
  ];
  const using = (verb: string, { id, name, img }: GameItem) => ({
    action: `${verb}:${id}`,
    label: say(verb === "spell" ? "EH.Second.Charm.CastName" : "EH.Second.Charm.UseName", { name }),
    img,
  });
  return [
    ...traitOptions(actor.system.abilityKeys)
      .sort(byLabel)
      .map(({ id, label }) => ({ action: `roll:${id}`, label })),
    ...tasks.map((action) => ({ action, label: taskOf(actor, action, tray).title })),
    ...listedDeeds(actor),
    ...soulRolls(actor),
    ...fearAurasOf(actor).map(({ id, name }) => ({ action: `dread:${id}`, label: name })),
    ...charmsOf(actor).flatMap((item) => (item.system.type === "permanent" ? [] : using("charm", item))),
    ...combosOf(actor).map((item) => using("combo", item)),
    ...spellsOf(actor).map((item) => using("spell", item)),
    ...(isReady ? [{ action: "unleash", label: say("EH.Sorcery.Unleash") }] : []),
  ];
}
