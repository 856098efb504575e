/** What Charms add to one roll, held to the dice cap. */
import type { PoolBonus, RollKind } from "../../../common/pools/rules/effects.ts";
import { openFlurry } from "../../../common/second-combat/battle.ts";
import { HAZARD_KINDS, NO_HAZARD, type Hazard } from "../../../common/second-combat/rules/hazards.ts";
import { say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { patternKey } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import { followsRoll } from "../rules/charm-deeds.ts";
import {
  ATTACK_EFFECTS,
  INFLUENCE_EFFECTS,
  ROLL_EFFECTS,
  type Amounts,
  type CharmEffectKind,
} from "../rules/charm-effects.ts";
import { withinCap } from "../rules/dice-cap.ts";
import { detailOf } from "../rules/effect-shapes.ts";
import type { Use } from "./charm-costs.ts";
import { hasAny, serves, usablesOf, type RollTraits, type UsableCharm } from "./charms.ts";
import { bearsOnRolls, chipIdOf, isFlurryCharm } from "./chips.ts";
import { perTray } from "./per-tray.ts";
import { capFor, dicePerStep } from "./steps.ts";

const REACH: Record<RollKind, readonly CharmEffectKind[]> = {
  check: ROLL_EFFECTS,
  attack: [...ROLL_EFFECTS, ...ATTACK_EFFECTS],
  influence: [...ROLL_EFFECTS, ...INFLUENCE_EFFECTS],
};

export const BONUS_KINDS = [
  "success",
  "ease",
  "damage",
  "doubling",
  "unsoakable",
  "targetDv",
  "targetMdv",
] as const;

/** Fixed bonuses count against the cap first, since those bought by the die can shrink to fit. */
const claimOrder = (a: UsableCharm, b: UsableCharm) =>
  Number(a.isStepped) - Number(b.isStepped) || dicePerStep(b) - dicePerStep(a);

/** The Charms that are armed, and those that need no arming. One that began a flurry stands until that is over. */
const readyCharms = perTray((actor, tray) => {
  const flurry = tray.on("continues") ? openFlurry(actor)?.action : undefined;
  return usablesOf(actor).flatMap((charm) => {
    if (flurry && isFlurryCharm(charm) && patternKey(flurry, charm.id) in actor.system.patterns)
      return { ...charm, isStanding: true };
    const isReady =
      charm.isStanding || charm.excellency === "thirdExcellency" || tray.on(chipIdOf(charm) ?? "");
    return isReady ? charm : [];
  });
});

/** Our figures for a poison, a flame or a frost that rides on an attack. An attack carries one at most. */
const VENOM = { difficulty: 3, poisonPenalty: 1 };

function venomOf(uses: Use[]): Hazard | undefined {
  const venoms = uses.flatMap(({ charm: { name, effects = [] }, steps }) =>
    effects.flatMap((effect) => {
      if (effect.kind !== "venom" || effect.who || effect.amount < 1) return [];
      const kind = HAZARD_KINDS.find((known) => known === detailOf(effect)) ?? "poison";
      const penalty = kind === "poison" ? VENOM.poisonPenalty : 0;
      return {
        ...NO_HAZARD,
        name,
        kind,
        penalty,
        damage: effect.amount * steps,
        difficulty: VENOM.difficulty,
      };
    }),
  );
  return venoms.sort((a, b) => b.damage - a.damage)[0];
}

/** `isTeamed` adds the die for working with Circlemates, which counts against the dice cap. */
export function charmBonuses(actor: Exalt, kind: RollKind, means: RollTraits, tray: Tray, isTeamed: boolean) {
  const serving = readyCharms(actor, tray).filter(
    (charm) => (means.ability || charm.trait || charm.isPlain) && serves(actor, charm, means),
  );
  const fits = (charm: UsableCharm) =>
    charm.excellency ||
    hasAny(charm, REACH[kind]) ||
    charm.deeds?.some(({ when }) => followsRoll(when, kind)) ||
    (!bearsOnRolls(charm) && !charm.isStanding);
  const standing = serving.filter((charm) => charm.isStanding && fits(charm));
  const armed = [...Map.groupBy(serving.filter(fits), chipIdOf)].flatMap(([id, [charm]]) =>
    id && charm ? { charm, steps: tray.amount(id) } : [],
  );
  const cap = capFor(actor, means, tray, kind === "attack");
  const circle = Math.min(cap, Number(isTeamed));
  const claims = [...standing.map((charm) => ({ charm, steps: 1 })), ...armed]
    .sort((a, b) => claimOrder(a.charm, b.charm))
    .map((use) => ({ ...use, size: dicePerStep(use.charm), isStepped: use.charm.isStepped }));
  const granted = withinCap(cap - circle, claims).filter(({ steps }) => steps);

  const bonuses = granted.map(({ charm, steps, dice, isCapped }): PoolBonus => {
    const label = isCapped ? say("EH.Second.Play.Capped", { name: charm.name, cap }) : charm.name;
    if (charm.excellency === "secondExcellency") return { label, effect: { success: steps } };
    const others = BONUS_KINDS.map((effect) => [effect, (charm.amounts[effect] ?? 0) * steps] as const);
    return { label, effect: { dice, ...Object.fromEntries(others) } };
  });
  const amountOf = (effect: keyof Amounts) =>
    granted.reduce((sum, { charm, steps }) => sum + (charm.amounts[effect] ?? 0) * steps, 0);
  const uses: Use[] = granted.filter(({ charm }) => !charm.isStanding);
  return {
    uses,
    venom: venomOf(granted),
    /** Those with something to carry out, which may be sustained or permanent. */
    doers: granted.filter(({ charm }) => charm.deeds?.length),
    amountOf,
    bonuses: [{ label: say("EH.Second.Play.Chip.circle"), effect: { dice: circle } }, ...bonuses],
    /** The Third Excellency never joins the other two. */
    third: uses.some(({ charm }) => charm.excellency)
      ? undefined
      : serving.find(({ excellency }) => excellency === "thirdExcellency"),
    /** Armed chips that do nothing for this roll. */
    idle: tray.chips.filter(
      ({ id, isChanged, value }) =>
        isChanged &&
        value &&
        /^charm-|Excellency$/.test(id) &&
        !armed.some(({ charm }) => chipIdOf(charm) === id),
    ),
  };
}
