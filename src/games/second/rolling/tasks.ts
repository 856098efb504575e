/** What each of a character's rolls is made of, before the tray and Charms. */
import type { PoolBonus, RollKind } from "../../../common/pools/rules/effects.ts";
import { virtueOf } from "../../../common/principles/models/held.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { joining } from "../../../common/second-combat/changes.ts";
import { droppedBy } from "../../../common/second-combat/plights.ts";
import { MANOEUVRES } from "../../../common/second-combat/rules/ticks.ts";
import {
  timedAppeal,
  timedAttack,
  type TimedAction,
  type ActionSlot,
} from "../../../common/second-combat/slots.ts";
import { struggleOf, type Struggle } from "../../../common/second-combat/struggles.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { advanceLabour, isCraft, patronOf, prematurity } from "../changes/labours.ts";
import { coordinate, wake } from "../changes/play.ts";
import { concentrate, distractionOf } from "../changes/sorcery.ts";
import type { Exalt } from "../models/exalt.ts";
import { CRAFT_ATTRIBUTES } from "../rules/crafting.ts";
import { APPEALS, coordinationDifficulty, labourState, usualAttribute } from "../rules/rolls.ts";
import { concentrationDifficulty } from "../rules/sorcery.ts";
import { isAttribute, keysFor, type Attribute } from "../rules/traits.ts";
import { traitName } from "../words.ts";
import {
  abilityKey,
  grapplingAttribute,
  makeshiftWeapon,
  readyWeapons,
  type ReadyWeapon,
} from "./weapons.ts";

export interface Task {
  kind: RollKind;
  title: string;
  label: string;
  dice: number;
  attribute?: Attribute;
  ability?: string;
  virtue?: string;
  weapon?: ReadyWeapon;
  bonuses?: PoolBonus[];
  deed?: TimedAction;
  struggle?: Struggle;
  difficulty?: number;
  isCounted?: boolean;
  cannotBotch?: boolean;
  /** The Helpers chip counts those being led, and so adds no dice. */
  isLed?: boolean;
  tallies?: (step: ActionSlot) => Change[];
  fault?: Error;
}

function paired(actor: Exalt, attribute: Attribute, name: string): Task {
  const ability = abilityKey(actor, name);
  const label = `${traitName(attribute)} + ${traitName(ability)}`;
  const dice = actor.system.attribute(attribute) + actor.system.ability(ability);
  return { kind: "check", title: label, label, dice, attribute, ability };
}

export const persuasiveAttribute = ({ system }: Exalt): Attribute =>
  system.attribute("manipulation") > system.attribute("charisma") ? "manipulation" : "charisma";

const chosen = (tray: Tray, usual: Attribute): Attribute =>
  [tray.choice("attribute")].find(isAttribute) ?? usual;

function traitTask(actor: Exalt, trait: string): Task | undefined {
  const alone = (label: string, dice: number): Task => ({ kind: "check", title: label, label, dice });
  const virtue = VIRTUES.find((known) => known === trait);
  if (virtue) return { ...alone(say(`EH.Principle.Virtue.${virtue}`), virtueOf(actor, virtue)), virtue };
  if (isAttribute(trait))
    return { ...alone(traitName(trait), actor.system.attribute(trait)), attribute: trait };
  if (trait === "essence") return alone(say("EH.Second.Sheet.Essence"), actor.system.essence);
  return trait === "willpower"
    ? alone(say("EH.Second.Sheet.Willpower"), actor.system.willpower.rating)
    : undefined;
}

export function craftPool(actor: Exalt): Task {
  const rating = (attribute: Attribute) => actor.system.attribute(attribute);
  const lowest = CRAFT_ATTRIBUTES.reduce((low, other) => (rating(other) < rating(low) ? other : low));
  return paired(actor, lowest, "craft");
}

export function laboursOf(actor: Exalt) {
  return Object.entries(actor.system.labours).map(([id, labour]) => {
    const isSustained = !labour.patron || patronOf(actor, labour) !== undefined;
    return { ...labour, id, state: labourState(labour, isSustained) };
  });
}

type Maker = (actor: Exalt, detail: string, tray: Tray) => Task | undefined;

/** An Ability with the tray's Attribute, or else any trait alone. */
const check: Maker = (actor, trait, tray) =>
  keysFor(trait, actor.system.isClassic).length
    ? paired(actor, chosen(tray, usualAttribute(trait)), trait)
    : traitTask(actor, trait);

const MAKERS: Record<string, Maker> = {
  roll(actor, trait, tray) {
    const task = check(actor, trait, tray);
    return task && { ...task, deed: tray.on("action") ? MANOEUVRES.other : undefined };
  },

  attack(actor, id) {
    const weapon = readyWeapons(actor).find((arm) => arm.id === id) ?? makeshiftWeapon(actor, id);
    if (!weapon && droppedBy(actor).includes(id))
      throw refusal("EH.Fight.Error.Dropped", { name: nameOf(actor) });
    return (
      weapon && {
        ...paired(actor, id === "clinch" ? grapplingAttribute(actor) : "dexterity", weapon.ability),
        kind: "attack",
        title: weapon.name,
        weapon,
        bonuses: [{ label: say("EH.Second.Play.Accuracy"), effect: { dice: weapon.line.accuracy } }],
        deed: timedAttack(id, weapon.name, weapon.line),
      }
    );
  },

  struggle(actor, intent, tray) {
    const terms = struggleOf(actor, intent, tray);
    const pool =
      intent === "disengage"
        ? paired(actor, "dexterity", "athletics")
        : paired(actor, grapplingAttribute(actor), "martialArts");
    return terms && { ...pool, ...terms };
  },

  influence(actor, name, tray) {
    const [, line] = Object.entries(APPEALS).find(([key]) => key === name) ?? [];
    const task = paired(actor, chosen(tray, persuasiveAttribute(actor)), name);
    const title = say("EH.Pool.InfluenceWith", { name: traitName(abilityKey(actor, name)) });
    return (
      line && {
        ...task,
        kind: "influence",
        title,
        deed: timedAppeal(name, title, line),
      }
    );
  },

  joinBattle: (actor) => ({
    ...paired(actor, "wits", "awareness"),
    title: say("EH.Second.Play.JoinBattle"),
    difficulty: 1,
    isCounted: true,
    tallies: () => joining(actor),
  }),

  morning(actor) {
    const task = traitTask(actor, "conviction");
    const tallies = () => [wake.on(actor.uuid)];
    return task && { ...task, title: say("EH.Second.Play.Morning"), difficulty: 1, isCounted: true, tallies };
  },

  coordinate(actor, _detail, tray) {
    const attackers = Math.max(1, tray.amount("helpers")) + 1;
    const [target, other] = tray.targets;
    const plan = { target: target?.uuid, name: target && nameOf(target), attackers };
    return {
      ...paired(actor, "charisma", "war"),
      title: say("EH.Second.Play.Coordinate", { attackers }),
      difficulty: coordinationDifficulty(attackers),
      deed: MANOEUVRES.other,
      isLed: true,
      bonuses: [{ label: say("EH.Second.Play.Chip.circle"), effect: { success: Number(tray.on("circle")) } }],
      tallies: ({ flurry, changes }) => {
        const inBattle = changes.length ? flurry : actor.system.stance.action;
        return [coordinate.on(actor.uuid, { ...plan, action: battleOf(actor) ? inBattle : "" })];
      },
      fault: !target || other ? refusal("EH.Second.Play.Error.OneTarget") : undefined,
    };
  },

  concentrate(actor) {
    const { shaping } = actor.system;
    return {
      ...paired(actor, "wits", "occult"),
      title: say("EH.Sorcery.Concentrate"),
      difficulty: concentrationDifficulty(distractionOf(actor.system)),
      tallies: () => [concentrate.on(actor.uuid, shaping)],
      fault: shaping.spell ? undefined : refusal("EH.Sorcery.Error.NotShaping", { name: nameOf(actor) }),
    };
  },

  labour(actor, id, tray) {
    const labour = laboursOf(actor).find((each) => each.id === id);
    const task = labour && (isCraft(labour) ? craftPool(actor) : check(actor, labour.roll, tray));
    if (!labour || !task) return undefined;
    const { name, goal, successes: before, difficulty, cannotBotch, addsEssence, state } = labour;
    const success = addsEssence && actor.system.kind !== "mortal" ? Math.max(0, actor.system.essence - 1) : 0;
    return {
      ...task,
      title: name,
      difficulty,
      cannotBotch,
      bonuses: [{ label: say("EH.Second.Sheet.Essence"), effect: { success } }],
      tallies: () => [advanceLabour.on(actor.uuid, { id, name, goal, before })],
      fault: state === "open" ? prematurity(labour) : refusal("EH.Second.Play.Error.LabourOver", { name }),
    };
  },
};

/** Actions are "roll:lore", "attack:<weapon's id>", "influence:presence", "labour:<id>", or a bare name. */
export function taskOf(actor: Exalt, action: string, tray: Tray): Task {
  const [name = "", detail = ""] = action.split(":");
  const task = Object.hasOwn(MAKERS, name) ? MAKERS[name]?.(actor, detail, tray) : undefined;
  if (!task) throw noSuchRoll(actor, action);
  return task;
}
