/** What the Charms of one roll or one defence cost, under the Charm limit and the house rules. */
import { battleOf } from "../../../common/second-combat/battle.ts";
import { houseRule } from "../../../common/second-combat/house-rules.ts";
import { listed, refusal } from "../../../documents/language.ts";
import type { Change } from "../../../rolls/change.ts";
import { releaseCharm } from "../changes/character.ts";
import { openCombo, patternKey, stuntEarns, useCharm } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmsIn, charmsOf, combosOf } from "../models/items.ts";
import { lenderOf } from "../models/reservoirs.ts";
import { applyCharmLimit } from "../rules/charm-limit.ts";
import { COMBO_WILLPOWER, motesFor } from "../rules/charms.ts";
import { excellencyMotes } from "../rules/dice-cap.ts";
import { isForeignTo } from "../rules/kinship.ts";
import { priceOf, type Circumstances } from "../rules/patterning.ts";
import { FOREIGN_MOTES } from "../rules/prices.ts";
import { stuntReward } from "../rules/rolls.ts";
import type { UsableCharm } from "./charms.ts";
import { shapingFault } from "./shaping.ts";

export interface Use {
  readonly charm: UsableCharm;
  readonly steps: number;
}

export interface Occasion {
  /** From `periodAt`. Outside a battle it is the flurry's id, or blank. */
  readonly period: string;
  readonly flurry: string;
  readonly size: number;
  /** Its place among the flurry's attacks, or among those on this defender. */
  readonly place: number;
  readonly isDefence?: boolean;
  /** The id of a Combo that the user declares. */
  readonly combo?: string;
  readonly isUnlimited?: boolean;
}

export function usageIn(actor: Exalt, period: string) {
  const { charmUse } = actor.system;
  const { used, late, combo } =
    period && charmUse.period === period ? charmUse : { used: {}, late: {}, combo: "" };
  const combos = combosOf(actor).map((combo) => ({
    id: combo.id,
    name: combo.name,
    charms: charmsIn(combo).map(({ id }) => id),
  }));
  // A sustained ritual counts as the one Charm of every action.
  const rituals = charmsOf(actor).filter(
    ({ id, system }) => system.ritual.goal && id in actor.system.sustained,
  );
  return {
    used: [...Object.keys(used), ...rituals.map(({ id }) => id)],
    late: Object.keys(late),
    combo: combos.find(({ id }) => id === combo),
    combos,
  };
}

/** The steps with which a Charm was used at the flurry's last attack, if it was. */
export function patternOf(
  actor: Exalt,
  charm: UsableCharm,
  { flurry, place }: Pick<Occasion, "flurry" | "place">,
) {
  const last = actor.system.patterns[patternKey(flurry, charm.id)];
  return last?.place === place - 1 ? last.steps : undefined;
}

export function priceFor(
  actor: Exalt,
  { charm, steps }: Use,
  at: Pick<Occasion, "flurry" | "place">,
  late?: Circumstances["late"],
) {
  const { excellency, cost, minEssence } = charm;
  const surcharge = isForeignTo(actor.system, charm.item?.system.kinds ?? []) ? FOREIGN_MOTES : 0;
  const full = excellency
    ? { motes: excellencyMotes(excellency, actor.system.kind, steps), willpower: 0 }
    : { motes: motesFor(cost, steps) + surcharge, willpower: cost.willpower };
  const isRepeat = houseRule("patterning") && patternOf(actor, charm, at) === steps;
  return { ...priceOf(full, { isRepeat, late, minEssence }), isRepeat };
}

/** The Charms already used in a period, and the artifact that pays for Charms. */
export const payerState = (actor: Exalt, period: string) => ({
  usage: usageIn(actor, period),
  lender: lenderOf(actor)?.id ?? "",
});

/** Why a Charm cannot be used now, whatever is paid. */
export function charmFault(actor: Exalt, { id, name, item }: UsableCharm) {
  const { system } = actor;
  const { isOncePerScene, isDramatic, needsActive: needed } = item?.system ?? {};
  if (isDramatic && battleOf(actor)) return refusal("EH.Second.Effects.Error.TooSlow", { name });
  if (isOncePerScene && system.usedThisScene[id]) return refusal("EH.Second.Effects.Error.UsedUp", { name });
  if (needed && !Object.values(system.sustained).some((held) => held.name === needed))
    return refusal("EH.Second.Effects.Error.NeedsActive", { name, needed });
  return undefined;
}

/** Taking a Form ends the one before. */
const formsEndedBy = (actor: Exalt, uses: Use[]): Change[] =>
  (uses.some(({ charm }) => charm.item?.system.isForm) ? charmsOf(actor) : [])
    .filter(({ id, system }) => system.isForm && id in actor.system.sustained)
    .map(({ id, name }) => releaseCharm.on(actor.uuid, { id, name }, { timing: "cost" }));

/** To price many options at once, work out `terms` once and pass it to each. */
export function charmCosts(
  actor: Exalt,
  uses: Use[],
  occasion: Occasion,
  terms?: ReturnType<typeof payerState>,
) {
  if (!uses.length && !occasion.combo)
    return { changes: [], motes: 0, willpower: 0, isLate: false, fault: undefined };
  const { period, flurry, size, place, isDefence, isUnlimited } = occasion;
  const { usage, lender } = terms ?? payerState(actor, period);
  const isCounted = ({ type }: UsableCharm) => !(actor.system.kind === "terrestrial" && type === "reflexive");
  const wanted = uses.flatMap(({ charm }) => (isCounted(charm) && !isUnlimited ? charm.id : []));
  const declared = usage.combos.find(({ id }) => id === occasion.combo);
  const { barred, opens } = applyCharmLimit(usage, wanted, usage.combos, declared);
  const mayBeLate = ({ type }: UsableCharm) => isDefence && type === "reflexive" && houseRule("lateDefence");

  const lines = uses.map((use) => {
    const { id } = use.charm;
    const late = usage.late.includes(id) ? "again" : barred.includes(id) ? "first" : undefined;
    return { ...use, late, ...priceFor(actor, use, occasion, late) };
  });
  const changes: Change[] = lines.map(({ charm, steps, late, motes, willpower, isRepeat }) =>
    useCharm.on(
      actor.uuid,
      {
        id: charm.id,
        name: charm.name,
        motes,
        willpower,
        period,
        steps,
        place,
        isRepeat,
        health: isRepeat ? 0 : charm.cost.health,
        healthKind: charm.cost.healthKind,
        flurry: size > 1 ? flurry : "",
        isCounted: isCounted(charm),
        isLate: Boolean(late),
        sustains: charm.sustains,
        lasts: charm.lastsOneAction,
        isOnce: charm.item?.system.isOncePerScene,
        lender: motes && !charm.sustains ? lender : "",
      },
      { timing: "cost" },
    ),
  );
  changes.unshift(...formsEndedBy(actor, uses));
  const combo = usage.combos.find(({ id }) => id === opens?.id);
  if (combo)
    changes.unshift(openCombo.on(actor.uuid, { id: combo.id, name: combo.name, period }, { timing: "cost" }));

  const refused = uses.filter(({ charm }) => barred.includes(charm.id) && !mayBeLate(charm));
  const names = listed(refused.map(({ charm }) => charm.name));
  return {
    changes,
    motes: lines.reduce((sum, { motes }) => sum + motes, 0),
    willpower: lines.reduce((sum, { willpower }) => sum + willpower, combo ? COMBO_WILLPOWER : 0),
    isLate: lines.some(({ late }) => late === "first"),
    fault: refused.length
      ? refusal("EH.Second.Play.Error.OneCharm", { names })
      : (shapingFault(actor) ?? uses.map(({ charm }) => charmFault(actor, charm)).find(Boolean)),
  };
}

export function stuntRewards(actor: Exalt, dice: number, prefersWillpower = false): Change[] {
  const hasMotes = actor.system.kind !== "mortal";
  const reward = stuntReward(dice, {
    isHalved: houseRule("halvedStunts"),
    wantsWillpower: prefersWillpower || !hasMotes,
  });
  return reward.willpower || (reward.motes && hasMotes) ? [stuntEarns.on(actor.uuid, reward)] : [];
}
