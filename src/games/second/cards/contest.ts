/** The card of a contest of wills. Each click rolls one more exchange. */
import outcomeTemplate from "#templates/common/pools/outcome.hbs";
import template from "#templates/common/pools/rows.hbs";
import { banishments } from "../../../common/demons/service.ts";
import { revived } from "../../../common/pools/cards/costs.ts";
import { diceContext, successesText } from "../../../common/pools/cards/outcome.ts";
import type { Button, Row } from "../../../common/pools/cards/rows.ts";
import { chanceOf, scoreOf } from "../../../common/pools/rules/outcomes.ts";
import { percent, refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { Amendment, Card, CardKind } from "../../../rolls/card.ts";
import { digestOf } from "../../../documents/digest.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import { barBanishing } from "../changes/sorcery.ts";
import type { ContestCard } from "../models/contest-card.ts";
import { contestChance, leadAfter, standingAt } from "../rules/contest.ts";
import { DISMISSAL_DIFFICULTY } from "../rules/sorcery.ts";

export type Contest = Card<ContestCard>;

const MOODS = { won: "good", lost: "bad", open: "" };

export function readContest({ data, faces: [own = [], rival = []] }: Contest) {
  const exchanges = [{ own, rival }, ...data.exchanges];
  const lead = leadAfter(exchanges);
  const standing = standingAt(lead, data.own, data.rival);
  const { isRolled, faces } = data.dismissal;
  return {
    exchanges,
    lead,
    standing,
    mayDismiss: standing === "lost" && !data.banishes && !isRolled,
    isDismissed: isRolled && scoreOf(faces).successes >= DISMISSAL_DIFFICULTY,
  };
}

const rowOf = (name: string, faces: number[]): Row => ({
  name,
  text: successesText(scoreOf(faces).successes),
  dice: diceContext(faces),
});

function buttonsOn(card: Contest): Button[] {
  const { own, rival, dismissal } = card.data;
  const { exchanges, lead, standing, mayDismiss } = readContest(card);
  const button = (amendment: string, label: string, chance: number) => [
    { amendment, label, key: "next", value: `${exchanges.length}`, isPrimary: true, chance: percent(chance) },
  ];
  if (standing === "open")
    return button("press", say("EH.Sorcery.Contest.Press"), contestChance(own, rival, lead));
  const chance = chanceOf(dismissal.dice, 0, DISMISSAL_DIFFICULTY);
  return mayDismiss ? button("dismiss", say("EH.Sorcery.Contest.Dismiss"), chance) : [];
}

const allows: Amendment<ContestCard>["allows"] = (card, user) => owns(user, card.roller);

export default {
  outcome(card) {
    const { own, rival } = card.data;
    const { exchanges, lead, standing } = readContest(card);
    const terms = {
      exchange: exchanges.length,
      lead: signed(lead),
      toWin: signed(rival.essence),
      toLose: signed(-own.essence),
    };
    return outcomeTemplate({
      text: say(`EH.Sorcery.Contest.${standing}`),
      mood: MOODS[standing],
      note: say("EH.Sorcery.Contest.Lead", terms),
    });
  },

  details(card) {
    const { rivalName, dismissal } = card.data;
    const { exchanges, isDismissed } = readContest(card);
    const { own = [], rival = [] } = exchanges.at(-1) ?? {};
    const dismissing = say(isDismissed ? "EH.Sorcery.Contest.Dismissed" : "EH.Sorcery.Contest.Stays");
    return template({
      rows: [
        rowOf(card.roller ? nameOf(card.roller) : "", own),
        rowOf(rivalName, rival),
        ...(dismissal.isRolled ? [rowOf(dismissing, dismissal.faces)] : []),
      ],
      own: { buttons: owns(game.user, card.roller) ? buttonsOn(card) : [] },
    });
  },

  async changes(card) {
    const { actor, costs, banishes, targets, rivalName: name, barredUntil: until } = card.data;
    const standing = banishes && readContest(card).standing;
    return [
      ...(await revived(costs, actor, "cost", "cost")),
      ...banishments(standing === "won" ? targets : []),
      ...(standing === "lost"
        ? [barBanishing.on(actor, { key: digestOf(targets[0] ?? ""), name, until })]
        : []),
    ];
  },

  amendments: {
    // The value is the number of exchanges that the clicker saw, so a double click rolls one.
    press: {
      allows,
      revise(draft, seen, card) {
        const { exchanges, standing } = readContest(card);
        if (standing !== "open" || `${exchanges.length}` !== seen) throw refusal("EH.Error.CardChanged");
        draft.exchanges.push({ own: rollLater(draft.own.dice), rival: rollLater(draft.rival.dice) });
      },
    },
    dismiss: {
      allows,
      revise({ dismissal }, _value, card) {
        if (!readContest(card).mayDismiss) throw refusal("EH.Error.CardChanged");
        Object.assign(dismissal, { isRolled: true, faces: rollLater(dismissal.dice) });
      },
    },
  },
} satisfies CardKind<ContestCard>;
