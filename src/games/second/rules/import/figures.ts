/** Reads the figures that a stat block prints: attacks, soak and health levels. */
import { VIRTUES, type Virtue } from "../../../../common/principles/rules/principles.ts";
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import type { Tier } from "../health.ts";
import { tidy } from "../paste/words.ts";
import { keep, type Attack, type Character, type Problems } from "./character.ts";

export const virtueOf = (name: string): Virtue | undefined =>
  VIRTUES.find((virtue) =>
    [virtue, virtue.slice(0, 4), virtue.replace("our", ""), virtue.replace("our", "or")].includes(
      plainWord(name),
    ),
  );

export const TIER_OF: Record<string, Tier | undefined> = { 0: "zero", 1: "one", 2: "two", 4: "four" };

const PARTS = {
  speed: "speed|spd",
  accuracy: "accuracy|acc|attack|atk",
  damage: "damage|dmg|dam",
  parry: "parry(?: dv)?|pdv",
  defence: "defen[cs]e|def",
  rate: "rate",
  range: "range|rng",
};
const PATTERNS = Object.entries(PARTS).map(
  ([part, label]) =>
    [
      part,
      new RegExp(
        `\\b(?:${label})\\.?:? ?([+–−-]? ?\\d{1,4}|[–—-]|n/a)( ?[bla]\\b)?(?:/(\\d)(?![\\d]| ?[bla]\\b))?`,
        "i",
      ),
    ] as const,
);
const HARMS = { b: "bashing", l: "lethal", a: "aggravated" } as const;
const NATURAL =
  /\b(?:punch|kick|clinch|grapple|fist|bite|jaw|fang|claw|talon|tail|gore|horn|hoof|hooves|sting|slam|tentacle|beak|trample|unarmed)s?\b/i;
const SHOT = /bow\b|firewand|flame ?piece|cannon|gun\b/i;
const LONGEST_ATTACK = 400;

export const tagsOf = (name: string, range: number, notes: string): Attack["tags"] => ({
  natural: NATURAL.test(name) || /\bnatural\b/i.test(notes),
  piercing: /piercing/i.test(notes) || /\bP\b/.test(notes),
  martial: /martial/i.test(notes) || /\bM\b/.test(notes),
  reach: /reach/i.test(notes) || /\bR\b/.test(notes),
  thrown: range > 0 && (/thrown/i.test(notes) || !SHOT.test(name)),
});

/** An attack, if the line gives at least an accuracy and a damage. A signed accuracy is the weapon's own. */
export function readAttack(text: string, problems: Problems): Attack | undefined {
  if (text.length > LONGEST_ATTACK) return undefined;
  const found = Object.fromEntries(
    PATTERNS.map(([part, pattern]) => [part, pattern.exec(text) ?? undefined]),
  );
  const figure = (part: keyof typeof PARTS) => {
    const digits = found[part]?.[1]?.replace(/[–−]/, "-").replace(" ", "") ?? "";
    return /\d/.test(digits) ? Number(digits) : undefined;
  };
  const [accuracy, damage, parry, range = 0] = [
    figure("accuracy"),
    figure("damage"),
    figure("parry"),
    figure("range"),
  ];
  if (accuracy === undefined || damage === undefined) return undefined;
  const matches = Object.values(found).filter((match) => match !== undefined);
  const start = Math.min(...matches.map(({ index }) => index));
  const name = tidy(
    text
      .slice(0, start)
      .replace(/^(?:attacks?|weapons?)[:;] ?/i, "")
      .replace(/[ :(–—-]{1,9}$/, ""),
  );
  const notes = matches.reduce((rest, [written]) => rest.replace(written, ""), text.slice(start));
  const unread = notes
    .replace(/\b(?:tags?|piercing|natural|martial|reach|thrown|yards?|[PMRNTO2])\b|[(),;:.| ]+/gi, " ")
    .trim();
  if (unread) problems.add("attackGap", { name, text: unread.replace(/ +/g, " ") });
  const letter = (found.damage?.[2]?.trim().toLowerCase() ?? "l") as keyof typeof HARMS;
  return {
    ...{
      name,
      accuracy,
      damage,
      range,
      harm: HARMS[letter],
      speed: figure("speed") ?? 5,
      rate: figure("rate") ?? 2,
    },
    isTotal: /^\d/.test(found.accuracy?.[1] ?? "") && !found.damage?.[1]?.startsWith("+"),
    defence: parry === undefined ? figure("defence") : 2 * parry,
    overwhelming: Number(found.damage?.[3] ?? 0),
    tags: tagsOf(name, range, notes),
  };
}

const amountOf = (text: string, letter: string) => {
  const [, after, before] =
    new RegExp(
      `(\\d{1,3}) ?${letter}(?:ethal|ashing)?\\b|\\b${letter}(?:ethal|ashing)?:? ?(\\d{1,3})`,
      "i",
    ).exec(text) ?? [];
  return (after ?? before) ? Number(after ?? before) : undefined;
};

/** As in "5L/8B (Buff jacket, 3L/4B, -1 mobility penalty)". False if it gives no soak. */
export function readSoak(character: Character, text: string, problems: Problems): boolean {
  const { printed, armour } = character;
  const [totals = "", ...rest] = text.split("(");
  const [lethal, bashing] = [amountOf(totals, "l"), amountOf(totals, "b")];
  const [worn = "", hard = ""] = rest.join("(").split(/hardness/i);
  const line = { lethal: amountOf(worn, "l") ?? 0, bashing: amountOf(worn, "b") ?? 0 };
  const penalty = (word: string) =>
    Number(
      new RegExp(`(\\d) ${word}|${word}\\w*(?: penalty| value)?:? ?[–−-]?(\\d)`, "i")
        .exec(text)
        ?.slice(1)
        .find(Boolean) ?? 0,
    );
  // More than the total is another total, such as that of a war form.
  if (line.lethal > (lethal ?? Infinity) || line.bashing > (bashing ?? Infinity))
    keep(character, problems, "Soak", tidy(text));
  else if (line.lethal || line.bashing) {
    const name = tidy(/^[^\d+,;:]*/.exec(worn)?.[0] ?? "");
    armour.push({ name, line: { ...line, mobility: 0 - penalty("mob"), fatigue: penalty("fatigue") } });
  }
  if (/\d/.test(hard)) printed.hardness = Number(/\d{1,3}/.exec(hard)?.[0]);
  Object.assign(printed, { lethal, bashing });
  return lethal !== undefined || bashing !== undefined;
}

/** So many boxes, Incapacitated among them, shared out as near to the usual track as they allow. */
export function levelsFrom(boxes: number): Record<Tier, number> {
  const levels = { zero: 0, one: 0, two: 0, four: 0 };
  const order: Tier[] = ["zero", "one", "two", "four", "one", "two"];
  for (let box = 0; box < Math.min(boxes - 1, 400); box++) levels[order[box] ?? (box % 2 ? "one" : "two")]++;
  return levels;
}

/** Dying levels follow from Stamina. */
const DYING = /(?<=[ ,/;(])(?:\d{1,2} ?[x×]? ?)?dying\b.{0,60}$/i;

/** As in "-0/-1/-1/-2/-2/-4/Incap", "-0x2, -1 (x4)" or "7". */
export function readLevels(text: string, problems: Problems): Record<Tier, number> | undefined {
  const total = /^(?:\d{1,3} \/ )?([1-9]\d{0,2})(?: (?:health )?(?:levels|boxes))?$/i.exec(tidy(text));
  if (total) return levelsFrom(Number(total[1]));
  const levels = { zero: 0, one: 0, two: 0, four: 0 };
  const steps = [
    ...text
      .replace(DYING, "")
      .matchAll(
        /(?:(\d{1,2}) ?[x×] ?(?=[–−-]))?[–−-]?(?<!\d)(\d)(?!\d)(?: ?\(?[x×] ?(\d{1,2})\)?|:? ?((?:\[ ?\] ?|[□☐] ?){1,99}))?/gi,
      ),
  ];
  for (const [written, before, penalty = "", after, boxes] of steps) {
    if (!TIER_OF[penalty]) problems.add("levels", { text: written });
    levels[TIER_OF[penalty] ?? "four"] += Number(before ?? after ?? boxes?.match(/[[□☐]/g)?.length ?? 1);
  }
  return steps.length ? levels : undefined;
}
