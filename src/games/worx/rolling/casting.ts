/** A casting as the tray would make it. */
import { refusal, say } from "../../../documents/language.ts";
import { itemById, has, type ItemWith } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { SetRoll } from "../../../rolls/roll-classes.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { requireMotes } from "../changes/costs.ts";
import type { Exalt } from "../models/actors.ts";
import { heldPowers } from "../models/held-powers.ts";
import type { Casting } from "../models/play-fields.ts";
import { WorxSpell } from "../models/spell.ts";
import { strengthened } from "../rules/combat/attack.ts";
import { PLAY } from "../rules/constants.ts";
import { assemblePool, sizeOf } from "../rules/dice/pool.ts";
import { hasAmount } from "../rules/effect-forms.ts";
import { castingPool, type CastingPlan } from "../rules/magic/casting-pool.ts";
import { castingCost } from "../rules/magic/casting.ts";
import { type School } from "../rules/powers.ts";
import { carriedFrom, requireUnbarred, withoutIgnored, withSwaps } from "./effects.ts";
import { castingBasis } from "./fighters/exalt.ts";
import { diceOfAction, partModifiers, type Fighter } from "./fighters/fighter.ts";
import * as armed from "./sources.ts";

export const schoolsOf = (actor: Exalt): School[] => heldPowers(actor).schools;

export function improvised(school: School, circle: School["circles"][number]): Casting {
  const { rank, interval, threshold, wyld } = circle;
  const name = say("EH.Worx.Casting.Improvised");
  const fresh = { name, spell: "", rote: false, skill: "lore", tens: 0, calmed: 0 };
  return { ...fresh, magic: school.magic, circle: circle.name, rank, interval, threshold, wyld };
}

/** A spell as a casting that has not been channelled yet, if the caster has its circle in a school that can cast it. */
export function roteOf({ id, name, system }: ItemWith<WorxSpell>, schools: School[]): Casting | undefined {
  const school = schools.find(
    ({ key, magic, circles }) =>
      magic === system.magic && circles.length >= system.rank && [key, ""].includes(system.school.key),
  );
  const circle = school?.circles[system.rank - 1];
  if (!school || !circle) return undefined;
  const interval = system.interval || circle.interval;
  // Astrology has no rotes: its spells say what happens, and make the casting no easier.
  const rote = system.magic !== "astrology";
  return { ...improvised(school, circle), name, spell: id, rote, skill: system.skill, interval };
}

export const lockedSpellText = ({ system: { school, magic, rank } }: ItemWith<WorxSpell>): string =>
  school.key
    ? say("EH.Worx.Casting.NeedsSchool", { school: school.name, rank })
    : say("EH.Worx.Casting.Needs", { magic: say(`EH.Worx.Magic.${magic}`), rank });

/** A spell's effects as its card stores them. Their keys let a second casting renew a condition. */
const resultsOf = ({ id, name, system }: ItemWith<WorxSpell>, essence: number) =>
  system.effects.map(({ plus, ...effect }, at) => ({
    ...effect,
    key: `spell-${id}-${at}`,
    name,
    amount: hasAmount(effect) ? effect.amount + (plus === "essence" ? essence : 0) : 1,
    byWidth: hasAmount(effect) && plus === "width",
  }));

export function requireRote(actor: Exalt, itemId: string): Casting {
  const spell = itemById(actor, itemId);
  if (!has(spell, WorxSpell)) throw noSuchRoll(actor, `spell:${itemId}`);
  const rote = roteOf(spell, schoolsOf(actor));
  if (!rote) throw refusal("EH.Worx.Error.Locked", { name: spell.name, reason: lockedSpellText(spell) });
  return rote;
}

/** The effects that a casting ignores. */
const UNUSED: readonly string[] = ["expert", "master", "difficulty", "squish", "stretch"];

/** A rank that pays for its gift with difficulty would be free on a casting, which has none. */
const isWager = ({ technique, effects }: armed.Source): boolean =>
  Boolean(technique) && effects.some(({ kind, amount }) => kind === "difficulty" && amount > 0);

/** Curse dice leave the base pool and lengthen the straight of wyld dice. */
export function castingAttempt(fighter: Fighter, casting: Casting, tray: Tray) {
  const usual = castingBasis(fighter.actor as Exalt, casting.skill);
  const fromTray = withoutIgnored(armed.sourcesOf(fighter, [usual], tray).filter((one) => !isWager(one)));
  const basis = withSwaps(fighter.actor, usual, fromTray);
  const sources = fromTray.filter(
    ({ effects }) => !effects.length || effects.some(({ kind }) => !UNUSED.includes(kind)),
  );
  const { pool } = assemblePool(armed.recipeOf(fighter, diceOfAction(basis), sources));
  const unsteadiness = casting.wyld + pool.curse - armed.totalOf(sources, "steady");
  const plan: CastingPlan = {
    basePool: sizeOf(pool) - pool.curse,
    circleWyld: Math.min(PLAY.mostWyld, Math.max(0, unsteadiness)),
    threshold: casting.threshold,
    rote: casting.rote,
    intervalsSettingTens: casting.tens,
    intervalsRemovingWyld: casting.calmed,
  };
  return { basis, sources, plan, price: armed.priceOf(fighter, sources, tray, castingCost(casting.rank)) };
}

/** `id` is the casting's own, if it has been channelled. */
export function castingPlan(fighter: Fighter, casting: Casting, tray: Tray, id = ""): Plan {
  const { basis, sources, plan, price } = castingAttempt(fighter, casting, tray);
  requireMotes(fighter.actor, price.motes);
  requireUnbarred(fighter.actor, [basis], tray);
  const pool = castingPool(plan);
  const item = itemById(fighter.actor, casting.spell);
  const spell = has(item, WorxSpell) ? item.system : undefined;
  const intervals = casting.tens + casting.calmed;
  return {
    type: "worx-casting",
    title: casting.name,
    img: item?.img ?? iconPath("magic-swirl"),
    rolls: [SetRoll.of(pool.normal)],
    modifiers: [
      ...partModifiers(basis.parts),
      ...(casting.rote ? [{ label: say("EH.Worx.Casting.Rote"), value: "" }] : []),
      ...(intervals ? [{ label: say("EH.Worx.Casting.Intervals"), value: String(intervals) }] : []),
      ...armed.modifiersOf(sources),
    ],
    system: {
      magic: casting.magic,
      circle: casting.circle,
      threshold: casting.threshold,
      pool,
      casting: id,
      boons: armed.boonsOf(sources),
      effects: carriedFrom(sources, fighter.actor, tray.targets),
      results: has(item, WorxSpell) ? resultsOf(item, fighter.essence) : [],
      price,
      ...(spell && {
        description: spell.description,
        banishes: spell.banishes,
        describes: item?.uuid,
        damage: strengthened(spell.damage, armed.extrasOf(sources)),
      }),
    },
  };
}
