import { listed, say, signed } from "../../../../documents/language.ts";
import { effectPhrase, isPhrased, scopeWords } from "../../rolling/effect-words.ts";
import { conjuredDamage } from "../../rolling/fighters/conjured.ts";
import type { PathStep } from "../../rules/character.ts";
import type { Grant } from "../../rules/discipline.ts";
import { IMMUNITIES, isAmong } from "../../rules/effect-forms.ts";
import type { RankEffect, RollEffect } from "../../rules/roll-effect.ts";
import { priceText, weaponText, withTopic } from "../../words.ts";

function effectText(effect: RankEffect, { use }: RollEffect): string {
  const { kind, amount, plus, face } = effect;
  const rating = plus && say(`EH.Worx.Plus.${plus}`);
  const fixed = kind === "difficulty" ? signed(amount) : String(kind === "salvage" ? amount + 1 : amount);
  const total = rating && amount ? `${fixed} + ${rating}` : rating || fixed;
  if (isPhrased(effect) || use === "none") return effectPhrase(effect, rating ? total : amount);
  const name = say(`EH.Worx.Effect.${kind}`);
  if (kind === "invulnerable") return name;
  return withTopic(name, kind === "expert" ? say("EH.Worx.Path.Showing", { amount: total, face }) : total);
}

/** The gifts that have a figure to show. The rest are permissions, which a rank's text explains. */
function giftText(grant: Grant): string {
  const { kind, amount, options, label } = grant;
  if (kind === "weapon")
    return say("EH.Worx.Power.Gift.weapon", { name: label, damage: weaponText(conjuredDamage(grant)) });
  if (kind === "immune") {
    const names = IMMUNITIES.filter((harm) => options.includes(harm)).map((harm) =>
      say(`EH.Worx.Grant.Immunity.${harm}`),
    );
    return say("EH.Worx.Power.Gift.immune", { names: listed(names) });
  }
  return isAmong(["foresight", "breath", "armour", "health"], kind)
    ? say(`EH.Worx.Power.Gift.${kind}`, { amount })
    : "";
}

/** The glossary's entry for each kind of effect whose name is a term of art. */
const TERMS: Partial<Record<RankEffect["kind"], string>> = {
  squish: "EH.Term.worx.squish",
  stretch: "EH.Term.worx.stretch",
  gobble: "EH.Term.worx.gobble",
  salvage: "EH.Term.worx.waste",
  expert: "EH.Term.worx.expertDie",
  master: "EH.Term.worx.masterDie",
  stunt: "EH.Term.worx.stunt",
  difficulty: "EH.Term.worx.difficulty",
  area: "EH.Term.worx.area",
  morale: "EH.Term.worx.morale",
  shock: "EH.Term.worx.shock",
  killing: "EH.Term.worx.killing",
  bonus: "EH.Term.worx.bonusDice",
  boost: "EH.Term.worx.boostDice",
  penalty: "EH.Term.worx.penalty",
  ease: "EH.Term.worx.penalty",
  hinder: "EH.Term.worx.penalty",
  curse: "EH.Term.worx.curseDice",
  steady: "EH.Term.worx.wyld",
  channel: "EH.Term.worx.channel",
  unblockable: "EH.Term.worx.gobble",
  anyHeight: "EH.Term.worx.gobble",
  flawless: "EH.Term.worx.perfect",
  armour: "EH.Term.worx.guard",
  ward: "EH.Term.worx.guard",
  heal: "EH.Term.worx.shock",
  harm: "EH.Term.worx.shock",
  merciful: "EH.Term.worx.shock",
  lethal: "EH.Term.worx.killing",
  mend: "EH.Term.worx.killing",
  plight: "EH.Term.worx.plight",
  free: "EH.Term.worx.plight",
  condition: "EH.Term.worx.condition",
  cleanse: "EH.Term.worx.condition",
  rout: "EH.Term.worx.morale",
  muster: "EH.Term.worx.mob",
  soothe: "EH.Term.worx.curse",
  tic: "EH.Term.worx.curse",
};

/** What a rank's data does, in a few words each. It comes from the data, so it is right for a GM's own ranks too. */
export function explainedTags({ path, rank }: PathStep, motes: number): { text: string; termKey?: string }[] {
  const { roll } = rank;
  const circle = { ...rank.circle, interval: say(`EH.Worx.Interval.${rank.circle.interval}`) };
  const plain = (text: string) => ({ text });
  return [
    { text: priceText(motes), termKey: "EH.Term.worx.motes" },
    plain(rank.duration === "scene" ? say("EH.Worx.Path.Duration.scene") : ""),
    ...roll.effects.map((effect) => ({ text: effectText(effect, roll), termKey: TERMS[effect.kind] })),
    ...(roll.effects.length ? scopeWords(roll) : []).map(plain),
    ...rank.grants.map(giftText).map(plain),
    {
      text: path.group === "school" ? say("EH.Worx.Path.Circle", circle) : "",
      termKey: "EH.Term.worx.circle",
    },
  ].filter(({ text }) => text);
}

export const tagsOf = (step: PathStep, motes: number): string[] =>
  explainedTags(step, motes).map(({ text }) => text);
