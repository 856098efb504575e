/** Unpicking a spell: it costs Resources, and one die says what else happens. */
import template from "#templates/common/pools/outcome.hbs";
import { diceContext } from "../../../common/pools/cards/outcome.ts";
import { say } from "../../../documents/language.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { release } from "../changes/essence.ts";
import { counterspell } from "../changes/sorcery.ts";
import { isExalt } from "../models/beings.ts";
import type { CountermagicCard } from "../models/cards.ts";
import { powersOf } from "../rolling/powers.ts";
import { circleOfTier, sideEffectOf } from "../rules/sorcery.ts";

type Countermagic = Card<CountermagicCard>;

const MOODS = { boon: "good", nothing: "good", oddity: "mixed", setback: "mixed", collapse: "bad" };

const sideEffectOn = ({ faces }: Countermagic) => sideEffectOf(faces[0]?.[0] ?? 1);

/** The targets' lasting Spells that this circle can end. One that has ended stays listed, so that it can be undone. */
const spellsIn = ({ targets, data }: Countermagic) =>
  targets.filter(isExalt).flatMap((target) =>
    powersOf(target)
      .filter(
        ({ id, system }) =>
          system.source === "spell" &&
          id in target.system.active &&
          circleOfTier(system.tier ?? "lesser") <= data.circle,
      )
      .map(({ id, name }, index) =>
        release.on(target.uuid, { id, name }, { id: `${target.id}-${index}`, timing: "click" }),
      ),
  );

export default {
  isTargeted: () => true,

  outcome(card) {
    const effect = sideEffectOn(card);
    return template({
      text: say(effect === "collapse" ? "EH.Sorcery.Reincarnated.Fails" : "EH.Sorcery.Reincarnated.Unpicked"),
      mood: MOODS[effect],
      note: say(`EH.Sorcery.Reincarnated.SideEffect.${effect}`),
      dice: diceContext(card.faces[0] ?? []),
    });
  },

  changes: (card) => [
    counterspell.on(card.data.actor, { circle: card.data.circle }, { timing: "cost" }),
    ...(sideEffectOn(card) === "collapse" ? [] : spellsIn(card)),
  ],
} satisfies CardKind<CountermagicCard>;
