import { listed, say, signed } from "../../../../documents/language.ts";
import type { PathStep } from "../../rules/character.ts";
import type { RankEffect } from "../../rules/roll-effect.ts";
import { priceText, withTopic } from "../../words.ts";

function effectText({ kind, amount, plus, face }: RankEffect): string {
  const rating = plus && say(`EH.Worx.Plus.${plus}`);
  const fixed = kind === "difficulty" ? signed(amount) : String(kind === "salvage" ? amount + 1 : amount);
  const total = rating && amount ? `${fixed} + ${rating}` : rating || fixed;
  const name = say(`EH.Worx.Effect.${kind}`);
  if (kind === "invulnerable") return name;
  return withTopic(name, kind === "expert" ? say("EH.Worx.Path.Showing", { amount: total, face }) : total);
}

/** What a rank's data does, in a few words each. It comes from the data, so it is right for a GM's own ranks too. */
export function tagsOf({ path, rank }: PathStep, motes: number): string[] {
  const { use, skills, stats, effects } = rank.roll;
  const traits = [
    ...skills.map((id) => say(`EH.Worx.Skill.${id}`)),
    ...stats.map((id) => say(`EH.Worx.Stat.${id}`)),
  ];
  const circle = { ...rank.circle, interval: say(`EH.Worx.Interval.${rank.circle.interval}`) };
  return [
    priceText(motes),
    rank.duration === "scene" && say("EH.Worx.Path.Duration.scene"),
    ...effects.map(effectText),
    effects.length > 0 && use !== "any" && say(`EH.Worx.Path.On.${use}`),
    effects.length > 0 && listed(traits, "disjunction"),
    path.group === "school" && say("EH.Worx.Path.Circle", circle),
  ].filter((tag): tag is string => Boolean(tag));
}
