/** Charms, Combos and artifact powers that are used on their own, without a roll. */
import { actorsAround, radiusOf, relationOf } from "../../../common/gear/auras.ts";
import { powersOf } from "../../../common/gear/models/carried.ts";
import { inForce } from "../../../common/gear/rules/powers.ts";
import { isWithin } from "../../../common/map/distance.ts";
import { trialPlan } from "../../../common/second-combat/plans.ts";
import { slotOf } from "../../../common/second-combat/slots.ts";
import { inform, refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { ChipValues, Plan, Tray } from "../../../rolls/roller.ts";
import { arm } from "../../../rolls/tray.ts";
import { choose } from "../../../ui/dialogs.ts";
import { beginLabour } from "../changes/labours.ts";
import { holdWillpower, mayAwaken } from "../changes/soul.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { charmsIn, charmsOf, combosOf, type CharmItem } from "../models/items.ts";
import { mostSteps, motesFor } from "../rules/charms.ts";
import { priceText } from "../words.ts";
import { occasionOf } from "./arming.ts";
import { charmCosts, charmFault } from "./charm-costs.ts";
import { usableOf, type UsableCharm } from "./charms.ts";
import { chipIdOf, needsRoll } from "./chips.ts";

/** The chip of a Charm that only means something as part of a roll. */
function chipsFor(charm: UsableCharm): ChipValues | undefined {
  const chip = chipIdOf(charm);
  return chip && (needsRoll(charm) || charm.excellency) ? { [chip]: charm.isStepped ? 1 : true } : undefined;
}

function ritualOf(actor: Exalt, { id, name, system }: CharmItem, tray: Tray): Change[] {
  const { byTarget, trait: roll, ...terms } = system.ritual;
  if (!terms.goal) return [];
  const [roller, other] = byTarget ? tray.targets : [actor];
  if (other || !has(roller, SecondExalt)) throw refusal("EH.Second.Play.Error.RitualTarget", { name });
  const upkeep = system.isSustained ? { patron: actor.uuid, charm: id } : {};
  if (terms.awakens && !mayAwaken(roller.system.kind, terms.awakens))
    throw refusal("EH.Second.Ritual.NoMortal", { name, target: nameOf(roller) });
  const held = { id, points: system.cost.willpower, pupil: roller.uuid };
  return [
    ...(system.isSustained ? [holdWillpower.on(actor.uuid, held)] : []),
    // Another player's part is no part of the price, so that they can undo it alone.
    beginLabour.on(
      roller.uuid,
      { ...terms, ...upkeep, id, name, roll },
      { timing: roller.isOwner ? "cost" : "click" },
    ),
  ];
}

/** How many units of a Charm its user buys, or which of its prices they pay. Undefined if they back out. */
async function stepsOf({ name, cost, isStepped }: UsableCharm): Promise<number | undefined> {
  if (!isStepped) return 1;
  const options = Array.from({ length: mostSteps(cost) }, (_, index) => {
    const price = priceText({ motes: motesFor(cost, index + 1), willpower: cost.willpower });
    return { id: `${index + 1}`, label: cost.per ? `×${index + 1} · ${price}` : price };
  });
  const prompt = cost.per
    ? say("EH.Second.Effects.HowMany", { per: cost.per })
    : say("EH.Second.Effects.WhichPrice");
  return Number(await choose(name, prompt, options)) || undefined;
}

export async function charmPlan(actor: Exalt, id: string, tray: Tray): Promise<Plan | undefined> {
  const item = charmsOf(actor).find((held) => held.id === id);
  if (!item) throw noSuchRoll(actor, `charm:${id}`);
  const charm = usableOf(actor, item);
  const obstacle = !charm.isStanding && charmFault(actor, charm);
  if (obstacle) throw obstacle;
  const arming = chipsFor(charm);
  if (arming) {
    arm(actor, arming);
    return void inform(say("EH.Second.Play.Armed", { name: item.name }));
  }
  const notice = { title: item.name, img: item.img, description: item.system.description, describes: item };
  if (charm.isStanding || charm.excellency) return noticePlan(actor, notice);
  const steps = await stepsOf(charm);
  if (!steps) return undefined;
  const step = slotOf(
    actor,
    { amount: () => 0, on: (chip) => chip === "reflexive" && tray.on(chip) },
    charm.timing,
  );
  const { changes, fault } = charmCosts(actor, [{ charm, steps }], occasionOf(actor, step, tray));
  if (fault) throw fault;
  const paid = { ...notice, changes: [...changes, ...step.changes, ...ritualOf(actor, item, tray)] };
  if (!charm.deeds?.length) return noticePlan(actor, paid);
  return (await import("./deed-plans.ts")).usePlan(actor, { charm, steps }, paid, tray);
}

/** A Combo is paid for with the next roll or Charm, so that it falls in the right action. */
export function armCombo(actor: Exalt, id: string): undefined {
  const combo = combosOf(actor).find((held) => held.id === id);
  if (!combo) throw noSuchRoll(actor, `combo:${id}`);
  const members = charmsIn(combo);
  const fixed = members.map((charm) => usableOf(actor, charm)).filter(({ isStepped }) => !isStepped);
  for (const charm of fixed) arm(actor, chipsFor(charm) ?? {});
  arm(actor, { combo: id });
  inform(say("EH.Second.Play.Armed", { name: combo.name }));
}

/** The powers in force that make foes roll a Virtue. */
export const fearAurasOf = (actor: Exalt) =>
  powersOf(actor).flatMap(({ item, power, attuned }) => {
    if (!("test" in power) || !power.test.virtue || !inForce(power, attuned)) return [];
    const { virtue, difficulty } = power.test;
    return {
      id: `${item.id}-${power.id}`,
      name: power.name,
      description: power.description,
      difficulty,
      resist: say(`EH.Principle.Virtue.${virtue}`),
      yards: radiusOf(actor, power.test),
    };
  });

/** It falls on the targets, or else on every foe who is present and, on a map, within its reach. */
export function fearAuraPlan(actor: Exalt, id: string, tray: Tray): Plan {
  const dread = fearAurasOf(actor).find((each) => each.id === id);
  if (!dread) throw noSuchRoll(actor, `dread:${id}`);
  const targets = tray.targets.length
    ? tray.targets
    : actorsAround(actor).filter(
        (other) => relationOf(actor, other) === "foes" && isWithin(dread.yards, actor, other),
      );
  const { name, description, resist, difficulty, yards } = dread;
  const trial = { lines: [description], label: say("EH.Second.Play.Within", { yards }), resist, difficulty };
  const harmless = { willpower: 0, penalty: 0, scope: "all", levels: 0, kind: "lethal" } as const;
  return {
    ...trialPlan(actor, name, { ...trial, ...harmless }, { ...tray, targets }),
    targets: targets.map(({ uuid }) => uuid),
  };
}
