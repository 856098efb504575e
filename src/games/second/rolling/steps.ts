/** How many steps of a Charm are worth offering: those that the dice cap and the motes in hand allow. */
import { motesOf } from "../../../common/forecast/spending.ts";
import { armedStyle } from "../../../common/styles/chips.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Exalt } from "../models/exalt.ts";
import { lenderOf } from "../models/reservoirs.ts";
import { DICE_PER_SUCCESS, diceCap } from "../rules/dice-cap.ts";
import { APPEALS } from "../rules/rolls.ts";
import { ratingOf, serves, type RollTraits, type UsableCharm } from "./charms.ts";
import { perTray } from "./per-tray.ts";
import { taskOf } from "./tasks.ts";
import { grapplingAttribute, readyWeapons } from "./weapons.ts";

export function dicePerStep({ excellency, amounts }: UsableCharm): number {
  if (!excellency) return amounts.dice ?? 0;
  return excellency === "secondExcellency" ? DICE_PER_SUCCESS : 1;
}

/** The most dice that Charms may add to a roll of these traits. */
export const capFor = (actor: Exalt, means: RollTraits, tray: Tray, isAttack: boolean): number =>
  diceCap({
    kind: actor.system.kind,
    essence: actor.system.essence,
    attribute: ratingOf(actor, means.attribute ?? ""),
    ability: ratingOf(actor, means.ability ?? ""),
    style: armedStyle(actor, tray, isAttack)?.system.rank ?? 0,
    isFurious: tray.on("fury"),
  });

/** The traits of each roll that the sheet offers, with the Attribute that the tray has chosen. */
const rollsOpenTo = (actor: Exalt, tray: Tray): RollTraits[] => [
  ...[
    ...actor.system.abilityKeys.map((ability) => `roll:${ability}`),
    ...Object.keys(APPEALS).map((appeal) => `influence:${appeal}`),
    ...["joinBattle", "coordinate", "concentrate"],
  ].map((action) => taskOf(actor, action, tray)),
  ...readyWeapons(actor).map((weapon) => ({
    weapon,
    ability: weapon.ability,
    attribute: weapon.id === "clinch" ? grapplingAttribute(actor) : "dexterity",
  })),
];

const capsOfRolls = perTray((actor, tray) =>
  rollsOpenTo(actor, tray).map((means) => ({ means, cap: capFor(actor, means, tray, false) })),
);

/** On the best roll that the Charm serves. A roll with a lower cap takes fewer, and pays only for those. */
export function stepsWithinCap(actor: Exalt, charm: UsableCharm, tray: Tray): number {
  const size = dicePerStep(charm);
  if (size <= 0) return Infinity;
  const caps = capsOfRolls(actor, tray).flatMap(({ means, cap }) => (serves(actor, charm, means) ? cap : []));
  const best = caps.length ? Math.max(...caps) : capFor(actor, { attribute: charm.trait }, tray, false);
  return Math.floor(best / size);
}

const meansOf = perTray((actor) => ({ motes: motesOf(actor) + (lenderOf(actor)?.left ?? 0) }));

/** The most steps, up to `most`, that the character's motes and those of a lending artifact will pay for. */
export function stepsWithinMeans(
  actor: Exalt,
  tray: Tray,
  most: number,
  motesFor: (steps: number) => number,
): number {
  const { motes } = meansOf(actor, tray);
  let steps = most;
  while (steps > 0 && motesFor(steps) > motes) steps--;
  return steps;
}
