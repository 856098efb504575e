/** Summoning in Second Edition: the spell brings the spirit, and a contest of wills binds it. */
import { DAYS_PER_MONTH, YEAR_AND_A_DAY } from "../../../common/calendar/rules/days.ts";
import { circleOf } from "../../../common/demons/rules/service.ts";
import { requireStanding } from "../../../common/second-combat/battle.ts";
import type { Calling, Summoner } from "../../../common/summoning/summoners.ts";
import { say } from "../../../documents/language.ts";
import { post } from "../../../rolls/post.ts";
import type { Exalt } from "../models/exalt.ts";
import { spellsOf } from "../models/items.ts";
import { contestPlan, willOf } from "../rolling/contests.ts";
import { priceOfSpell, requireSpell, riteOf } from "../rolling/spells.ts";
import { contestChance, spiritsWill } from "../rules/contest.ts";
import { weakeningPrice } from "../rules/sorcery.ts";
import { costText } from "../words.ts";
import { readContest, type Contest } from "./contest.ts";

/** Our ruling: a ghost is summoned as an elemental is. */
const daysOf = ({ called }: Calling) => (called.nature === "demon" ? YEAR_AND_A_DAY : DAYS_PER_MONTH);

const rivalIn = ({ called: { name, enlightenment }, effort }: Calling) => ({
  name,
  enlightenment,
  weakening: effort,
  price: weakeningPrice(circleOf(enlightenment)),
});

export default {
  rites: (actor) => spellsOf(actor).flatMap((spell) => riteOf(spell) ?? []),

  outlook(actor, calling) {
    const { enlightenment, weakening, price } = rivalIn(calling);
    const [own, rival, whole] = [
      willOf(actor),
      spiritsWill(enlightenment, weakening),
      spiritsWill(enlightenment),
    ];
    const { cost } = requireSpell(actor, calling.rite.id).system;
    const motes = cost.motes + price * (whole.dice - rival.dice);
    const { personal, peripheral } = actor.system.pools;
    const held = personal.value + peripheral.value;
    return {
      chance: contestChance(own, rival),
      effort: { label: say("EH.Summoning.Second.Effort", { motes: price }), most: whole.dice - 1 },
      offersTask: true,
      obstacle:
        motes > held ? say("EH.Second.Motes.TooFew", { name: actor.name, amount: motes, held }) : undefined,
      lines: [
        say(
          `EH.Summoning.Second.Hour.${calling.called.nature === "demon" ? circleOf(enlightenment) : "other"}`,
        ),
        say("EH.Summoning.Second.Price", { price: costText({ ...cost, motes }) }),
        say("EH.Summoning.Second.Contest", {
          own: own.dice,
          rival: rival.dice,
          toWin: rival.essence,
          toLose: own.essence,
        }),
        say("EH.Summoning.Second.Term", { days: daysOf(calling) }),
      ],
    };
  },

  perform(actor, calling, options) {
    requireStanding(actor);
    const spell = requireSpell(actor, calling.rite.id);
    const dismissal = { dice: actor.system.attribute("wits") + actor.system.ability("occult") };
    return post(
      actor,
      contestPlan(actor, spell, rivalIn(calling), [priceOfSpell(actor, spell)], { dismissal }),
      options,
    );
  },

  verdict(roll, calling) {
    const { standing, mayDismiss, isDismissed } = readContest(roll);
    if (standing === "won") return { fate: "bound", days: daysOf(calling) };
    if (standing === "open" || mayDismiss) return { fate: "open" };
    return { fate: isDismissed ? "dismissed" : "loose" };
  },
} satisfies Summoner<Exalt, Contest>;
