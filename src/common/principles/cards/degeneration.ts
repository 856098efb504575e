import rowsTemplate from "#templates/common/pools/rows.hbs";
import template from "#templates/common/principles/degeneration.hbs";
import { scorePool } from "../../../dice/pools.ts";
import { refusal, say } from "../../../documents/language.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import { isHolder } from "../../holder/models/state.ts";
import { diceContext, successesText } from "../../pools/cards/outcome.ts";
import type { Select } from "../../pools/cards/rows.ts";
import { suppress } from "../changes.ts";
import type { DegenerationData } from "../models/degeneration.ts";
import { principlesOf, virtueOf } from "../models/held.ts";
import { BALANCING, responsesTo, virtueId, VIRTUES } from "../rules/principles.ts";

type DefiedCard = Card<DegenerationData>;

function standingOf({ faces: [faces = []], data }: DefiedCard) {
  const [own, opposed] = [scorePool(faces).successes, scorePool(data.opposed.faces).successes];
  const result = !own ? "Free" : opposed > own ? "Overruled" : opposed === own ? "Torn" : "Compelled";
  return { opposed, result, responses: responsesTo(own, opposed) } as const;
}

/** A kept Virtue has only its balancing one. A Principle has any other, if the table agrees that they conflict. */
function counterweights({ roller, data }: DefiedCard) {
  if (!isHolder(roller)) return [];
  const defied = VIRTUES.find((virtue) => virtueId(virtue) === data.principle);
  const virtue = defied && BALANCING[defied];
  const open = virtue
    ? [{ id: virtueId(virtue), name: say(`EH.Principle.Virtue.${virtue}`), rating: virtueOf(roller, virtue) }]
    : principlesOf(roller);
  return open.filter(({ id }) => id !== data.principle && !roller.system.holdings.silenced[id]);
}

const mayOppose = (card: DefiedCard, user: User) =>
  owns(user, card.roller) &&
  standingOf(card).responses.length > 0 &&
  !card.data.opposed.name &&
  !card.data.answers.response?.length;

export default {
  outcome(card) {
    const { result } = standingOf(card);
    const terms = { name: card.data.opposed.name };
    return template({
      mood: result === "Free" ? "good" : "mixed",
      text: say(`EH.Principle.Degeneration.${result}`, terms),
      hint: result !== "Compelled" && say(`EH.Principle.Degeneration.${result}Hint`, terms),
      dice: diceContext(card.faces[0] ?? []),
    });
  },

  details(card) {
    const { name, faces } = card.data.opposed;
    if (name) {
      const text = say("EH.Principle.Degeneration.Answers", {
        successes: successesText(standingOf(card).opposed),
      });
      return rowsTemplate({ rows: [{ name, text, note: "", dice: diceContext(faces), buttons: [] }] });
    }
    const options = (mayOppose(card, game.user) ? counterweights(card) : []).map((each) => ({
      id: each.id,
      label: `${each.name} (${each.rating})`,
    }));
    const [label, blank] = [say("EH.Principle.Degeneration.Oppose"), say("EH.Holdings.None")];
    const list: Select = { label, blank, options, amendment: "oppose" };
    return options.length ? rowsTemplate({ own: { buttons: [], selects: [list] } }) : "";
  },

  questions(card) {
    const { responses } = standingOf(card);
    if (!responses.length) return [];
    const { actor: chooser, answers, opposed } = card.data;
    const options = responses.map((id) => ({
      id,
      label: say(`EH.Principle.Response.${id}`, { name: opposed.name }),
    }));
    const prompt = say("EH.Principle.Degeneration.Prompt");
    return [{ id: "response", prompt, chooser, count: 1, options, picked: answers.response ?? [] }];
  },

  changes(card) {
    const { actor, answers, principle: id, name, flaw } = card.data;
    return standingOf(card).responses.includes("suppress") && answers.response?.includes("suppress")
      ? [suppress.on(actor, { id, name, flaw })]
      : [];
  },

  amendments: {
    oppose: {
      allows: mayOppose,
      revise(draft, id, card) {
        const weight = counterweights(card).find((each) => each.id === id);
        if (!weight) throw refusal("EH.Error.CardChanged");
        draft.opposed = { name: weight.name, faces: rollLater(weight.rating) };
      },
    },
  },
} satisfies CardKind<DegenerationData>;
