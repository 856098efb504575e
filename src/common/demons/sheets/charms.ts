import { say, signed } from "../../../documents/language.ts";
import { damageText, testText } from "../../second-combat/words.ts";
import { WRITTEN, type DemonActor } from "../models/demon.ts";
import type { Charm } from "../rules/demon.ts";

export const charmText = ({ text }: Charm): string[] => text.split("\n").filter((line) => line.trim());

/** What a Charm does to the dice, in a few words each: the demon's, then its victims'. */
function effectsOf({ bonus, bonusScope, ease, cases, penalty, scope, levels, kind }: Charm): string[] {
  return [
    bonus ? say(`EH.Pool.DiceOn.${bonusScope}`, { dice: signed(bonus) }) : "",
    ease ? say("EH.Pool.Effect.ease", { value: ease }) : "",
    cases.length && penalty ? say(`EH.Pool.DiceOn.${scope}`, { dice: signed(-penalty) }) : "",
    cases.length && levels ? damageText(levels, kind) : "",
  ].filter(Boolean);
}

/** The paragraphs of a posted Charm. Its dice are left out in games that roll others. */
export const charmLines = (charm: Charm, isWritten: boolean): string[] =>
  [
    charm.keywords && say("EH.Demon.KeywordsAre", { keywords: charm.keywords }),
    ...charmText(charm),
    ...(isWritten ? charm.cases : []).map((each) =>
      [each.label, testText({ ...charm, ...each })].filter(Boolean).join(": "),
    ),
    isWritten && effectsOf(charm).length
      ? say("EH.Demon.EffectsAre", { effects: effectsOf(charm).join(", ") })
      : "",
  ].filter(Boolean);

/** For `common/demons/charms`. */
export function charmRows({ system }: DemonActor) {
  const isWritten = system.shownFace === WRITTEN;
  return system.charms.map((charm, index) => ({
    index,
    name: charm.name,
    paragraphs: charmText(charm),
    facts: [charm.keywords, ...(isWritten ? effectsOf(charm) : [])].filter(Boolean).join(" · "),
    trials: (isWritten ? charm.cases : []).map((each, place) => ({
      roll: `trial:${index}:${place}`,
      label: each.label || say("EH.Demon.Use"),
      brief: `${charm.resist} ${each.difficulty}`,
      test: testText({ ...charm, ...each }),
    })),
  }));
}
