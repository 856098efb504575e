/** What the armed tray adds to a roll, each part under its own name. */
import { plainHoldings } from "../../../common/holdings/chips.ts";
import { say } from "../../../documents/language.ts";
import type { Modifier, Tray } from "../../../rolls/roller.ts";
import { isExaltActor, stateOf } from "../models/actors.ts";
import type { Boon, Price } from "../models/cards.ts";
import type { FighterState } from "../models/play-fields.ts";
import type { Extras } from "../rules/combat/attack.ts";
import { coversRoll, isHarmful } from "../rules/conditions.ts";
import type { PoolRecipe } from "../rules/dice/pool.ts";
import { isAmong, isBoon, ROLL_CONDITIONS, type Cause } from "../rules/effect-forms.ts";
import {
  amountOf,
  appliesTo,
  HIT_EFFECTS,
  TARGET_EFFECTS,
  type EffectKind,
  type RankEffect,
  type Technique,
} from "../rules/roll-effect.ts";
import { PASSIONS } from "../rules/traits.ts";
import { brief, joined } from "../words.ts";
import { effectPhrase, isPhrased } from "./effect-words.ts";
import type { Action, Fighter } from "./fighters/fighter.ts";

/** "cursed" dice are the roller's own, where "curse" puts them on a target. */
type Kind = EffectKind | "cursed";

export interface Source {
  label: string;
  effects: (Partial<Omit<RankEffect, "kind">> & { kind: Kind; amount: number })[];
  /** What a rank would have to ignore to be rid of it. */
  cause?: Cause;
  /** The id of the fortune that it comes from. */
  fortune?: string;
  technique?: Technique;
  /** What a card shows beside the label, where the label already names the effect. */
  value?: string;
}

export const source = (label: string, amounts: Partial<Record<Kind, number>>, cause?: Cause): Source => ({
  label,
  cause,
  effects: (Object.entries(amounts) as [Kind, number][]).flatMap(([kind, amount]) =>
    amount ? { kind, amount } : [],
  ),
});

export const sourceText = ({ effects }: Source): string =>
  joined(
    effects.map((effect) =>
      isPhrased(effect) ? effectPhrase(effect) : brief(effect.kind, effect.amount, effect.face),
    ),
  );

/** An imposed Passion cancels its dice of penalty when it is served, and costs them when it is opposed. */
function fortuneSource(id: string, fortune: FighterState["fortunes"][string], tray: Tray): Source {
  const { name, curse, hinder, aid, difficulty, does, amount } = fortune;
  if (does === "passion") {
    const isServed = tray.choice(`fortune-${id}`) === "served";
    return {
      ...(isServed ? source(name, { ease: amount }) : source(name, { penalty: amount }, "passions")),
      fortune: id,
    };
  }
  const imposed = isAmong(ROLL_CONDITIONS, does) && does !== "bar" ? { [does]: amount } : {};
  const amounts = { cursed: curse, penalty: hinder, bonus: aid, difficulty, ...imposed };
  return { ...source(name, amounts, isHarmful(fortune) ? "hindrances" : undefined), fortune: id };
}

export const techniqueSource = (technique: Technique, essence: number): Source => ({
  label: technique.name,
  effects: technique.roll.effects.map((effect) => {
    return { ...effect, amount: amountOf(effect, { essence, commitment: technique.commitment }) };
  }),
  technique,
});

export const suits = (
  technique: Technique,
  action: Pick<Action, "use" | "skill" | "stat" | "role">,
): boolean => {
  const { role, use = role === "other" ? "any" : (role ?? "any"), skill = "", stat = "" } = action;
  return appliesTo(technique.roll, { use, skill, stat });
};

type Rolled = Parameters<typeof suits>[1];

/** A technique that is armed but does not suit the roll is neither used nor paid for. */
function armedTechniques({ techniques }: Fighter, actions: Rolled[], tray: Tray): Technique[] {
  const chosen = techniques.filter((one) => tray.on(`technique-${one.id}`));
  const isWide = chosen.some((one) => one.widensVirtue);
  const armed = chosen
    .map((one) =>
      isWide && one.isPrimaryVirtue ? { ...one, roll: { ...one.roll, skills: [], stats: [] } } : one,
    )
    .filter((one) => actions.some((action) => suits(one, action)));
  return armed.filter((one) => !one.needsPrimaryVirtue || armed.some((other) => other.isPrimaryVirtue));
}

const armedFortunes = ({ actor }: Fighter, tray: Tray) =>
  Object.entries(stateOf(actor).fortunes).filter(([id]) => tray.on(`fortune-${id}`));

function passionSources({ actor }: Fighter, actions: Rolled[], tray: Tray): Source[] {
  const isAttack = actions.some(({ role }) => role === "attack");
  const { style, served, opposed } = plainHoldings(actor, tray, isAttack);
  const passions = (stance: string) =>
    PASSIONS.filter((passion) => tray.choice(`passion-${passion}`) === stance).map((passion) =>
      say(`EH.Worx.Passion.${passion}`),
    );
  return [
    source(style ?? "", { bonus: style ? 1 : 0 }),
    ...[...passions("served"), ...served].map((name) => source(name, { ease: 1 })),
    ...[...passions("opposed"), ...opposed].map((name) => source(name, { penalty: 1 }, "passions")),
  ];
}

/** The chips that are a number of one kind of effect, and are named for it. */
const STEPPED = [
  "stunt",
  "bonus",
  "boost",
  "penalty",
  "cursed",
  "master",
  "expert",
  "area",
  "morale",
  "squish",
  "stretch",
] as const;

function steppedSource({ extraStuntDice }: Fighter, kind: (typeof STEPPED)[number], tray: Tray): Source {
  const amount = tray.amount(kind) + (kind === "stunt" ? extraStuntDice : 0);
  const face = Number(tray.choice("expertFace"));
  return { label: say(`EH.Worx.Chip.${kind}`), value: String(amount), effects: [{ kind, amount, face }] };
}

export function sourcesOf(fighter: Fighter, actions: Rolled[], tray: Tray): Source[] {
  const { actor, essence, woundPenalty } = fighter;
  const plain = [
    ...STEPPED.filter((kind) => tray.on(kind)).map((kind) => steppedSource(fighter, kind, tray)),
    source(say("EH.Worx.Chip.bank"), {
      stunt: tray.on("bank") && isExaltActor(actor) ? actor.system.stuntBank : 0,
    }),
    source(say("EH.Worx.Chip.wounds"), { penalty: tray.on("wounds") ? woundPenalty : 0 }, "wounds"),
    ...armedFortunes(fighter, tray)
      .filter(([, fortune]) => actions.some((action) => coversRoll(fortune, action)))
      .map(([id, fortune]) => fortuneSource(id, fortune, tray)),
    ...passionSources(fighter, actions, tray),
  ];
  const techniques = armedTechniques(fighter, actions, tray).map((technique) =>
    techniqueSource(technique, essence),
  );
  return [...plain.filter(({ effects }) => effects.length), ...techniques];
}

export const totalOf = (sources: Source[], kind: Kind): number =>
  sources
    .flatMap(({ effects }) => effects)
    .reduce((sum, effect) => sum + (effect.kind === kind ? effect.amount : 0), 0);

const atLeastNone = (sources: Source[], kind: Kind) => Math.max(0, totalOf(sources, kind));

/** The dice that every kind of roll can take. */
export const recipeOf = ({ essence, mobCap }: Fighter, base: number, sources: Source[]): PoolRecipe => ({
  base,
  essence,
  cap: mobCap,
  bonus: totalOf(sources, "bonus"),
  stunt: atLeastNone(sources, "stunt"),
  boost: atLeastNone(sources, "boost"),
  curse: atLeastNone(sources, "cursed"),
  penalty: totalOf(sources, "penalty"),
  ease: totalOf(sources, "ease"),
});

export const extrasOf = (sources: Source[]): Extras =>
  Object.fromEntries(HIT_EFFECTS.map((kind) => [kind, totalOf(sources, kind)]));

export const boonsOf = (sources: Source[]): Boon[] =>
  sources.flatMap((one) => {
    const usual = { ...one, effects: one.effects.filter(isBoon) };
    const [curse = 0, hinder = 0, aid = 0, heal = 0] = TARGET_EFFECTS.map((kind) =>
      atLeastNone([usual], kind),
    );
    return curse + hinder + aid + heal ? { name: one.label, curse, hinder, aid, heal } : [];
  });

export const modifiersOf = (sources: Source[]): Modifier[] =>
  sources.map((one) => ({ label: one.label, value: one.value ?? sourceText(one) }));

export const waivesMotes = (sources: Source[]): boolean =>
  sources.some(({ technique }) => technique?.waivesMotes);

export const motesOwed = (sources: Source[], ownMotes: number): number =>
  sources.reduce((sum, { technique }) => sum + (technique?.motes ?? 0), ownMotes);

/** `ownMotes` is what the roll costs apart from techniques. */
export function priceOf(fighter: Fighter, sources: Source[], tray: Tray, ownMotes: number): Price {
  const owed = motesOwed(sources, ownMotes);
  // With nothing to waive, Excess has not been used.
  const techniques = sources
    .flatMap(({ technique }) => technique ?? [])
    .filter((one) => owed || !one.waivesMotes);
  return {
    motes: waivesMotes(sources) ? 0 : owed,
    tics: techniques.reduce((sum, { curseTics }) => sum + curseTics, 0),
    // A condition that touches only some rolls waits for one of them. One that forbids them is outlasted by any other.
    fortunes: armedFortunes(fighter, tray).flatMap(([id, { lasting, does, rolls }]) => {
      const isMet = !rolls || does === "bar" || sources.some(({ fortune }) => fortune === id);
      return isMet && !lasting ? id : [];
    }),
    usesBank: tray.on("bank"),
    stunt: tray.amount("stunt"),
    techniques: techniques.map(({ id }) => id),
    spends: techniques.flatMap(({ id, roll }) => (roll.once ? id : [])),
  };
}
