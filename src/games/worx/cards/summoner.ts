/** Summoning in WORX: a casting of the spell, channelled for as long as the sorcerer cares to. */
import { MONTH } from "../../../common/demons/rules/service.ts";
import type { Summoner } from "../../../common/summoning/summoners.ts";
import { percent, say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import type { Card } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { WorxCastingData } from "../models/cards.ts";
import type { Exalt } from "../models/exalt.ts";
import { WorxSpell } from "../models/spell.ts";
import { castingAttempt, requireRote, riteOf, roteOf, schoolsOf } from "../rolling/casting.ts";
import { exaltFighter, findSkill } from "../rolling/fighters/exalt.ts";
import { castingOdds } from "../rules/casting-odds.ts";
import { castingPool } from "../rules/magic/casting-pool.ts";
import { resultOf } from "./casting.ts";

export default {
  rites: (actor) =>
    itemsOf(actor, WorxSpell).flatMap(
      (spell) => (spell.system.summons && roteOf(spell, schoolsOf(actor)) && riteOf(spell)) || [],
    ),

  async outlook(actor, { rite, effort }) {
    const rote = requireRote(actor, rite.id);
    const { plan, price } = castingAttempt(exaltFighter(actor), rote, await trayOf(actor, undefined, []));
    const { meetsThreshold, backlash } = castingOdds({ ...plan, intervalsSettingTens: effort });
    const terms = {
      skill: findSkill(actor, rote.skill).label,
      threshold: rote.threshold,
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
    return works ? { fate: "bound", terms, days: width * MONTH } : { fate: "loose" };
  },
} satisfies Summoner<Exalt, Card<WorxCastingData>>;
