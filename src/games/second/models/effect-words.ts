/** A Charm's effects in words, for its sheet, its chip and its cards. */
import { say, signed } from "../../../documents/language.ts";
import { isAmong, isCarriedOut } from "../rules/charm-deeds.ts";
import { DEEDS, READINGS, type CharmEffect, type CharmEffectKind } from "../rules/charm-effects.ts";
import { detailOf, detailsOf, hasAmount, isSigned } from "../rules/effect-shapes.ts";
import { traitName } from "../words.ts";

export const detailName = (kind: CharmEffectKind, detail: string): string =>
  kind === "raise" ? traitName(detail) : say<string>(`EH.Second.Effects.Detail.${detail}`);

function detailText({ kind, detail = "" }: Pick<CharmEffect, "kind" | "detail">): string {
  const known = detailsOf(kind);
  if (known === "words")
    return (
      detail &&
      say("EH.Second.Effects.Quoted", { words: detail.replaceAll("@user", say("EH.Second.Effects.ItsUser")) })
    );
  return known ? detailName(kind, detailOf({ kind, detail })) : "";
}

/** Besides the deeds, these are told in a phrase, since their names in the editor say too little. */
const PHRASED: readonly CharmEffectKind[] = [
  "ease",
  "ignorePenalties",
  "speed",
  "poise",
  "doubling",
  "attacks",
  "certain",
  "sunder",
  "minimum",
  "sweep",
  "crowd",
  "venom",
  "resistCost",
  "immunity",
  "resistance",
  "raise",
  "weapon",
  "readPrinciples",
  "trial",
];

/** What the amount in a phrase counts. */
const UNITS: Record<string, readonly CharmEffectKind[]> = {
  die: ["ignorePenalties", "minimum", "venom", "aim", "hinder"],
  tick: ["speed", "hasten", "delay"],
  success: ["certain", "resistance", "progress"],
  mote: ["motes", "drainMotes", "dimAnima"],
  level: ["heal", "harm"],
  day: ["work", "tutor"],
  dot: ["instil", "recoup"],
  target: ["sweep", "crowd"],
  channel: ["channels"],
};

type Worded = Omit<CharmEffect, "plus"> & Partial<CharmEffect>;

function phraseOf(effect: Worded, sum: string): string {
  const { kind, amount, plus, detail = "" } = effect;
  if (kind === "inflict" || kind === "relieve")
    return say<string>(`EH.Second.Effects.Says.${kind}.${detailOf({ kind, detail })}`);
  if (kind === "doubling" && sum === "1") return say("EH.Second.Effects.Says.doubled");
  const unit = Object.keys(UNITS).find((each) => UNITS[each]?.includes(kind));
  const count = plus && amount ? `(${sum})` : sum;
  const form = !plus && amount === 1 ? "one" : "many";
  return say<string>(`EH.Second.Effects.Says.${kind}`, {
    amount: unit ? say<string>(`EH.Second.Effects.Unit.${unit}.${form}`, { count }) : count,
    detail:
      kind === "hinder"
        ? say<string>(`EH.Second.Effects.Rolls.${detailOf({ kind, detail })}`)
        : detailText(effect),
  });
}

/** A deed says when, who and what: "On a hit, the target loses 3 motes". */
function sentenceOf({ who, when }: Worded, phrase: string): string {
  const said = `${say(`EH.Second.Effects.Subject.${who || "user"}`)} ${phrase}`;
  const whole = when ? `${say(`EH.Second.Effects.When.${when}`)}, ${said}` : said;
  return whole.charAt(0).toUpperCase() + whole.slice(1);
}

/** `trait` is the Charm's own, which an effect may add to its amount. */
export function effectLine(effect: Worded, trait = ""): string {
  const { kind, amount, plus, who, when } = effect;
  const rating = plus === "essence" ? say("EH.Second.Sheet.Essence") : plus && traitName(trait);
  const sum = rating
    ? `${isSigned(kind) && !amount ? "+" : ""}${rating} ${amount ? signed(amount) : ""}`.trim()
    : amount < 0 || isSigned(kind)
      ? signed(amount)
      : `${amount}`;
  if (isAmong(DEEDS, kind)) return sentenceOf(effect, phraseOf(effect, sum));
  const terms = [hasAmount(kind) && sum, detailText(effect)].filter(Boolean).join(", ");
  const isAimed = kind === "trial" || isAmong(READINGS, kind);
  const notes = [
    when && kind !== "trial" && isCarriedOut(effect) && say(`EH.Second.Effects.When.${when}`),
    who && (kind === "trial" || !isAimed) && say(`EH.Second.Effects.Who.${who}`),
    who && !isAimed && say("EH.Second.Effects.ForTheScene"),
  ].filter(Boolean);
  const words = PHRASED.includes(kind)
    ? phraseOf(effect, sum)
    : say(`EH.Second.Play.Effect.${kind}`) + (terms && `: ${terms}`);
  return words + (notes.length ? ` (${notes.join(", ")})` : "");
}

export const boonText = ({ trait, ...effect }: Worded & { trait: string }): string =>
  trait
    ? say("EH.Second.Effects.OnRollsOf", { effect: effectLine(effect), trait: traitName(trait) })
    : effectLine(effect);
