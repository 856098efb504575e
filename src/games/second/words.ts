import type { DamageKind } from "../../common/second-combat/rules/damage.ts";
import { ABILITY_KEYS, abilityOf } from "../../common/styles/rules/abilities.ts";
import { factLine, say } from "../../documents/language.ts";
import type { Option } from "../../ui/view.ts";
import type { SecondExalt } from "./models/exalt.ts";
import type { Charm, Spell } from "./models/items.ts";
import { castesOf } from "./rules/castes.ts";
import type { Cost } from "./rules/charms.ts";
import type { Price } from "./rules/patterning.ts";
import { CLASSIC_ABILITIES, isAttribute, KINDS } from "./rules/traits.ts";

/** The name of an Attribute, or of an Ability on either list. Anything else is its own name. */
export function traitName(key: string): string {
  if (isAttribute(key)) return say(`EH.Second.Attribute.${key}`);
  if (ABILITY_KEYS.some((known) => known === key)) return say(`EH.Style.Ability.${key}`);
  return CLASSIC_ABILITIES.includes(key) ? say(`EH.Second.Ability.${key}`) : key;
}

/** A trait by the name that it has on a character's own list, where Dodge may be Athletics. */
export const ownTraitName = ({ isClassic }: { isClassic: boolean }, trait: string): string =>
  traitName((!isClassic && abilityOf(trait)) || trait);

export const traitOptions = (keys: readonly string[]): Option[] =>
  keys.map((id) => ({ id, label: traitName(id) }));

const casteName = ({ kind, caste }: SecondExalt): string =>
  castesOf(kind).includes(caste) ? say(`EH.Second.Caste.${caste}`) : caste;

export const titleOf = (system: SecondExalt): string =>
  factLine(
    system.isExtra
      ? say("EH.Fight.ExtraTitle")
      : `${casteName(system)} ${say(`EH.Second.Kind.${system.kind}`)}`.trim(),
    system.concept,
  );

function motesText({ motes, per, base, options = [] }: Pick<Cost, "motes" | "per" | "base" | "options">) {
  const flat = (motes: number) => say("EH.Second.Charm.Price.Motes", { motes });
  if (!motes) return "";
  if (!per) return [motes, ...options].map(flat).join(say("EH.Second.Effects.Or"));
  return (base ? `${flat(base)} + ` : "") + say("EH.Second.Charm.Price.MotesPer", { motes, per });
}

export function costText({ willpower, health, healthKind, xp, text, ...cost }: Cost): string {
  const parts = [
    motesText(cost),
    willpower && say("EH.Second.Charm.Price.Willpower", { willpower }),
    health && say(`EH.Second.Charm.Price.Health.${healthKind}`, { health }),
    xp && say("EH.Second.Charm.Price.Xp", { xp }),
    text,
  ];
  return parts.filter(Boolean).join(", ") || "—";
}

export const kindNames = (kinds: readonly string[]): string =>
  KINDS.flatMap((kind) => (kinds.includes(kind) ? say(`EH.Second.Kind.${kind}`) : [])).join(" / ");

export const minsText = (
  charm: Pick<Charm, "trait" | "minTrait" | "minEssence" | "otherMins" | "kinds">,
): string =>
  [
    charm.trait && `${traitName(charm.trait)} ${charm.minTrait}`,
    `${say("EH.Second.Sheet.Essence")} ${charm.minEssence}`,
    charm.otherMins,
    charm.kinds.length && say("EH.Second.Charm.Only", { kinds: kindNames(charm.kinds) }),
  ]
    .filter(Boolean)
    .join(", ");

export function typeText(charm: Pick<Charm, "type" | "step" | "speed" | "dvPenalty" | "typeNote">): string {
  const { type, step, speed, dvPenalty, typeNote } = charm;
  const notes = [
    step && say("EH.Second.Charm.StepOf", { step }),
    speed !== null && say("EH.Second.Charm.SpeedOf", { speed }),
    dvPenalty !== null && say("EH.Second.Charm.DvOf", { penalty: Math.abs(dvPenalty) }),
    typeNote,
  ].filter(Boolean);
  return say(`EH.Second.Charm.Type.${type}`) + (notes.length ? ` (${notes.join(", ")})` : "");
}

type Printed = Parameters<typeof minsText>[0] &
  Parameters<typeof typeText>[0] &
  Pick<Charm, "keywords" | "duration" | "prerequisites"> & { cost: Cost };

/** A Charm's header as the books lay it out, for `common/holdings/notes`. */
export const charmNotes = (charm: Printed) =>
  Object.entries({
    cost: costText(charm.cost),
    mins: minsText(charm),
    type: typeText(charm),
    keywords: charm.keywords.join(", "),
    duration: charm.duration,
    prerequisites: charm.prerequisites.join(", "),
  }).flatMap(([field, text]) =>
    text
      ? { label: say(`EH.Second.Charm.Field.${field}`), termKey: `EH.Term.second.field.${field}`, text }
      : [],
  );

export const priceText = (
  { motes, willpower }: Price,
  health = 0,
  healthKind: DamageKind = "lethal",
): string =>
  motes || willpower || health
    ? costText({ motes, willpower, health, healthKind, per: "", xp: 0, text: "" })
    : say("EH.Second.Play.Free");

export const circleName = ({ art, circle }: Pick<Spell, "art" | "circle">): string =>
  say(art === "sorcery" ? `EH.Second.Charm.Circle.${circle}` : `EH.Sorcery.Circle.${art}.${circle}`);

export const spellNotes = ({ cost, target, duration }: Pick<Spell, "target" | "duration"> & { cost: Cost }) =>
  Object.entries({ cost: costText(cost), target, duration }).flatMap(([field, text]) =>
    text
      ? {
          label: say(`EH.Second.Charm.Field.${field}`),
          termKey: field === "cost" && "EH.Term.second.field.cost",
          text,
        }
      : [],
  );

export const byLabel = (a: { label: string }, b: { label: string }): number => a.label.localeCompare(b.label);

/** Abyssals and Infernals have names of their own for the track. */
export const limitName = ({ kind }: SecondExalt): string =>
  say(kind === "abyssal" || kind === "infernal" ? `EH.Second.Curse.Track.${kind}` : "EH.Second.Sheet.Limit");

/** For `games/second/sheets/scale`: what each dot of a Background means. */
export const scaleOf = ({ scale, rating }: { scale: string[]; rating: number }) =>
  scale.map((text, index) => ({ text, dots: index + 1, isCurrent: index + 1 === rating }));
