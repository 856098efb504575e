/** How sets, effects, prices, damage and broken rules are put into words. */
import type { OreSet } from "../../dice/sets.ts";
import { factLine, listed, say, signed } from "../../documents/language.ts";
import type { Character } from "./rules/character.ts";
import type { Measure, WeaponDamage } from "./rules/combat/attack.ts";
import type { Guard } from "./rules/combat/bodies.ts";
import { LOCATION_KEYS, locationAt, type WornArmour } from "./rules/combat/locations.ts";
import type { Plight } from "./rules/combat/maneuvers.ts";
import type { Condition } from "./rules/conditions.ts";
import { PLAY } from "./rules/constants.ts";
import type { PlayedSet } from "./rules/dice/alterations.ts";
import { gobbleDiceOf } from "./rules/dice/contests.ts";
import type { Discipline } from "./rules/discipline.ts";
import { CONDITION_ROLLS, CONDITIONS, isAmong, ROLL_CONDITIONS } from "./rules/effect-forms.ts";
import type { Trait } from "./rules/prices.ts";
import type { TraitViolation } from "./rules/purchases.ts";
import type { RuleViolation } from "./rules/requirements.ts";

export const setText = ({ width, height }: OreSet): string => `${width}×${height}`;

export const placeText = (height: number): string => say(`EH.Worx.Location.${locationAt(height)}`);

type Parts = (string | false | 0 | undefined)[];

export const joined = (parts: Parts): string => parts.filter(Boolean).join(", ");

/** One effect in a few characters, such as "+2d" or "1 master". */
export const brief = (kind: string, amount: number, face = 0): string =>
  say(`EH.Worx.Brief.${kind}`, { amount, face, signed: signed(amount) });

/** The effects that are not zero. */
export const briefs = (amounts: Record<string, number>): string =>
  joined(Object.entries(amounts).map(([kind, amount]) => amount && brief(kind, amount)));

export const gobbleText = (set: PlayedSet): string =>
  set.knacks?.flawless
    ? say("EH.Worx.Power.EveryAttack")
    : say("EH.Worx.Card.GobbleDice", { dice: gobbleDiceOf(set) });

/** `amount` may name a rating, as in "1 + Essence". */
export function conditionText({
  does,
  amount,
  rolls,
}: {
  does: string;
  amount: number | string;
  rolls: string;
}): string {
  const limit = CONDITION_ROLLS.find((known) => known === rolls) ?? "any";
  const touched = say(`EH.Worx.Condition.Rolls.${limit}`);
  if (!isAmong(CONDITIONS, does)) return "";
  const effect =
    amount === 1 && (does === "cursed" || does === "master")
      ? say(`EH.Worx.Condition.DoesOne.${does}`)
      : say(`EH.Worx.Condition.Does.${does}`, { amount, rolls: touched });
  const isLimited = limit !== "any" && does !== "bar" && isAmong(ROLL_CONDITIONS, does);
  return isLimited ? say("EH.Worx.Condition.On", { effect, rolls: touched }) : effect;
}

export const fortuneText = (
  fortune: Record<"curse" | "hinder" | "aid" | "difficulty", number> & Partial<Condition>,
): string =>
  fortune.does
    ? conditionText({ does: fortune.does, amount: fortune.amount ?? 0, rolls: fortune.rolls ?? "" })
    : briefs({
        cursed: fortune.curse,
        penalty: fortune.hinder,
        bonus: fortune.aid,
        difficulty: fortune.difficulty,
      });

export const priceText = (motes: number, tics = 0): string =>
  joined([
    motes && say(motes === 1 ? "EH.Worx.Play.Mote" : "EH.Worx.Play.Motes", { count: motes }),
    tics && say(tics === 1 ? "EH.Worx.Play.Tic" : "EH.Worx.Play.Tics", { count: tics }),
  ]);

export const guardText = ({ armour, invulnerable }: Guard): string =>
  brief(invulnerable ? "invulnerable" : "armour", armour);

export const plightName = (plight: Plight): string => say(`EH.Status.${plight}`);

export const plightText = (plight: Plight): string =>
  PLAY.plightPenalty[plight]
    ? say("EH.Worx.Plight.Penalty", { dice: PLAY.plightPenalty[plight] })
    : say("EH.Worx.Plight.BareHanded");

/** "Expert: Sail", or the name alone. */
export const withTopic = (name: string, topic: string): string =>
  topic ? say("EH.Worx.Play.Topic", { name, topic }) : name;

export const skillName = ({ skill, topic }: { skill: string; topic: string }): string =>
  withTopic(say(`EH.Worx.Skill.${skill}`), topic);

/** "width + 1", "2", or nothing. */
export function measureText({ byWidth, plus }: Measure): string {
  if (!byWidth) return plus ? String(plus) : "";
  return plus ? say("EH.Worx.Combat.WidthPlus", { plus }) : say("EH.Worx.Combat.Width");
}

export const damageText = (kind: "killing" | "shock", amount: number | string): string =>
  amount ? say(`EH.Worx.Combat.Damage.${kind}`, { amount }) : "";

export const weaponText = ({ shock, killing, pierce, area, areaKills, morale }: WeaponDamage): string =>
  joined([
    damageText("killing", measureText(killing)),
    damageText("shock", measureText(shock)),
    briefs({ pierce, [areaKills ? "killingArea" : "area"]: area, morale }),
  ]);

/** Names the places that are covered, or those that are bare if they are fewer. */
export function armourText({ rating, covers }: WornArmour): string {
  const named = (isCovered: boolean) =>
    LOCATION_KEYS.filter((place) => covers[place] === isCovered).map((place) =>
      say(`EH.Worx.Location.${place}`),
    );
  const [covered, bare] = [named(true), named(false)];
  if (!bare.length) return say("EH.Worx.Item.Covers.all", { rating });
  return bare.length < covered.length
    ? say("EH.Worx.Item.Covers.allBut", { rating, places: listed(bare) })
    : say(`EH.Worx.Item.Covers.${covered.length ? "only" : "none"}`, { rating, places: listed(covered) });
}

export const violationText = ({ key, terms, words = [] }: RuleViolation): string =>
  say(key, {
    ...terms,
    words: listed(
      words.map((word) => say(word)),
      "disjunction",
    ),
  });

export function traitName(character: Character, trait: Trait): string {
  if (trait.of === "essence") return say("EH.Worx.Sheet.Essence");
  if (trait.of === "stat") return say(`EH.Worx.Stat.${trait.key}`);
  if (trait.of === "path")
    return character.disciplines.find(({ key }) => key === trait.key)?.name ?? trait.key;
  const skill = skillName(character.skills[trait.key] ?? { skill: trait.key, topic: "" });
  if (trait.of === "skill") return skill;
  return say("EH.Worx.Sheet.ExcellencyIn", { skill, type: say(`EH.Worx.Kind.${trait.type}`) });
}

export const groupName = ({ group, magic }: Discipline): string =>
  say(group === "school" ? `EH.Worx.Magic.${magic}` : `EH.Worx.Group.${group}`);

export const traitViolationText = (
  character: Character,
  { trait, rating, violation }: TraitViolation,
): string =>
  say("EH.Worx.Sheet.Breach", { name: traitName(character, trait), rating, rule: violationText(violation) });

/** "Dawn Solar · Disgraced general". */
export function titleOf({ kind, caste, concept }: { kind: string; caste: string; concept: string }): string {
  const name = say(`EH.Worx.Kind.${kind}`);
  const title = caste
    ? say("EH.Worx.Sheet.Title", { caste: say(`EH.Worx.Caste.${caste}`), kind: name })
    : name;
  return factLine(title, concept);
}
