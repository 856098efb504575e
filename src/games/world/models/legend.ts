/** What an Exalt owns and is, gathered from its playbook, Exaltation, moves and advances. */
import { say } from "../../../documents/language.ts";
import { has, itemById, type ItemWith } from "../../../documents/models.ts";
import type { Exalt, ExaltData } from "./exalt.ts";
import { Enlightenment, type Move, type Playbook } from "./items.ts";
import { advancedStats, extraPicks, type Standing } from "../rules/advances.ts";
import { implies, type Implied } from "../rules/moves.ts";
import { answersTo, blanksOf, slug, traitKey, type Trait } from "../rules/traits.ts";

export interface HeldTrait extends Trait {
  key: string;
  answers: string[];
  /** The answers in their places, with "" for each blank that is still empty. */
  blanks: string[];
}

function held(system: ExaltData, key: string, trait: Trait): HeldTrait {
  const wanted = trait.count + extraPicks(key, Object.values(system.advances));
  const count = Math.max(1, trait.options.length ? Math.min(wanted, trait.options.length) : wanted);
  const stored = system.answers[key];
  return { ...trait, key, count, answers: answersTo(count, stored), blanks: blanksOf(count, stored) };
}

export const traitsOf = (
  exalt: Exalt,
  owner: ItemWith<Move | Playbook> | undefined,
  data: ExaltData = exalt.system,
): HeldTrait[] => owner?.system.traits.map((trait) => held(data, traitKey(owner, trait), trait)) ?? [];

/** Several may ask for one thing, as the Sage and its moves do for a plan. It is listed once, under the first. */
export function traitsByOwner(exalt: Exalt, data: ExaltData = exalt.system) {
  const { playbook, moves } = exalt.system;
  const listed = new Set<string>();
  const isFirst = ({ key }: HeldTrait) => !listed.has(key) && listed.add(key);
  return new Map(
    [playbook ?? [], moves].flat().map((owner) => [owner, traitsOf(exalt, owner, data).filter(isFirst)]),
  );
}

/** Whether a move has a setting: ticked, or needed by one of its effects or by one that another held move adds. */
export function hasSetting(exalt: Exalt, { system }: ItemWith<Move>, setting: Implied): boolean {
  const added = exalt.system.moves
    .flatMap((other) => other.system.alters)
    .filter(({ move }) => slug(move) === system.key);
  return system[setting] || [system, ...added].some((rules) => implies(rules, setting));
}

/** The blank in which a player describes what a "boon" advance gave, such as a band of warriors. */
export const boonTrait = (data: ExaltData, slot: string, label: string): HeldTrait =>
  held(data, slot, { identifier: slot, label, count: 1, options: [], toggle: "" });

/** A change in progress passes its draft as `data`, in place of the stored data. */
export function allTraits(exalt: Exalt, data: ExaltData = exalt.system): HeldTrait[] {
  return [
    ...[...traitsByOwner(exalt, data).values()].flat(),
    ...Object.entries(data.advances).flatMap(([slot, { prompt }]) =>
      prompt ? boonTrait(data, slot, prompt) : [],
    ),
  ];
}

export const standingOf = (exalt: Exalt, data: ExaltData = exalt.system.toObject()): Standing => ({
  unspent: data.unspentAdvances,
  marked: data.advances,
  stats: advancedStats(data.stats, Object.values(data.advances)),
  traits: allTraits(exalt, data).map(({ key }) => key),
});

export const enlightenmentsOf = (exalt: Exalt) =>
  Object.values(exalt.system.advances).flatMap(({ itemId, answers }) => {
    const item = itemById(exalt, itemId);
    return has(item, Enlightenment) ? { item, answers } : [];
  });

const filled = (text: string, blank: string): string => (blank ? `${text}: ${blank}` : text);

/** When Excellency may be used, what the Great Curse does, and what ends it, in words. */
export function curseOf(exalt: Exalt) {
  const { exaltation, gift, flaw } = exalt.system;
  const own = enlightenmentsOf(exalt).findLast(({ item }) => item.system.changesCurse);
  if (own)
    return {
      excellency: own.answers[0] ?? "",
      curse: own.answers[1] ?? "",
      end: say("EH.World.Curse.OwnEnd"),
    };
  const { excellency = "", curse = "", curseEnd = "" } = exaltation?.system ?? {};
  return { excellency: filled(excellency, gift), curse: filled(curse, flaw), end: curseEnd };
}
