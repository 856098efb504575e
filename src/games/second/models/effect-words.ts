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

/** Their labels run straight on into their detail, as in "Immune to fire". */
const TAKES_OBJECT: CharmEffectKind[] = ["immunity", "inflict", "relieve"];

type Worded = Omit<CharmEffect, "plus"> & Partial<CharmEffect>;

/** `trait` is the Charm's own, which an effect may add to its amount. */
export function effectLine(effect: Worded, trait = ""): string {
  const { kind, amount, plus, who, when } = effect;
  const rating = plus === "essence" ? say("EH.Second.Sheet.Essence") : plus && traitName(trait);
  const sum = rating
    ? `${rating} ${amount ? signed(amount) : ""}`.trim()
    : amount < 0 || isSigned(kind)
      ? signed(amount)
      : `${amount}`;
  const terms = [hasAmount(kind) && sum, detailText(effect)].filter(Boolean).join(", ");
  const isAimed = kind === "trial" || isAmong(READINGS, kind);
  const isBoon = who && !isAimed && !isAmong(DEEDS, kind);
  const notes = [
    when && kind !== "trial" && isCarriedOut(effect) && say(`EH.Second.Effects.When.${when}`),
    who && (kind === "trial" || !isAimed) && say(`EH.Second.Effects.Who.${who}`),
    isBoon && say("EH.Second.Effects.ForTheScene"),
  ].filter(Boolean);
  return (
    say(`EH.Second.Play.Effect.${kind}`) +
    (terms && `${TAKES_OBJECT.includes(kind) ? "" : ":"} ${terms}`) +
    (notes.length ? ` (${notes.join(", ")})` : "")
  );
}

export const boonText = ({ trait, ...effect }: Worded & { trait: string }): string =>
  trait
    ? say("EH.Second.Effects.OnRollsOf", { effect: effectLine(effect), trait: traitName(trait) })
    : effectLine(effect);
