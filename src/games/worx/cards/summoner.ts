/** Summoning in WORX: a casting of the spell, channelled for as long as the sorcerer cares to. */
import { DAYS_PER_MONTH } from "../../../common/calendar/rules/days.ts";
import type { Summoner } from "../../../common/summoning/summoners.ts";
import { percent, say } from "../../../documents/language.ts";
import type { Card } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { WorxCastingData } from "../models/cards.ts";
import type { Exalt } from "../models/exalt.ts";
import { castingAttempt } from "../rolling/casting.ts";
import { exaltFighter, findSkill } from "../rolling/fighters/exalt.ts";
import { castingOfRite, ritesOf } from "../rolling/rites.ts";
import { castingOdds } from "../rules/casting-odds.ts";
import { castingPool } from "../rules/magic/casting-pool.ts";
import { resultOf } from "./casting.ts";

export default {
  rites: ritesOf,

  async outlook(actor, { rite, effort }) {
    const casting = castingOfRite(actor, rite.id);
    const { plan, price } = castingAttempt(exaltFighter(actor), casting, await trayOf(actor, undefined, []));
    const { meetsThreshold, backlash } = castingOdds({
      ...plan,
      intervalsSettingTens: casting.tens + effort,
    });
    const terms = {
      skill: findSkill(actor, casting.skill).label,
      threshold: casting.threshold,
      motes: price.motes,
    };
    return {
      chance: meetsThreshold,
      effort: { label: say("EH.Summoning.Worx.Effort"), most: castingPool(plan).normal },
      lines: [
        say("EH.Summoning.Worx.Roll", { ...terms, backlash: percent(backlash) }),
        say("EH.Summoning.Worx.Term"),
      ],
    };
  },

  perform: (actor, { rite, effort }, options) =>
    fire(actor, `bind:${rite.id}:${effort}`, { ...options, targets: [] }),

  verdict(roll) {
    const { works, width, hasBacklash } = resultOf(roll);
    const terms = hasBacklash ? [say("EH.Summoning.Worx.Backlash")] : [];
    return works ? { fate: "bound", terms, days: width * DAYS_PER_MONTH } : { fate: "loose" };
  },
} satisfies Summoner<Exalt, Card<WorxCastingData>>;
