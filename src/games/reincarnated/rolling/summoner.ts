/** Summoning in Reincarnated: the shaping is the roll, and the demon serves only if its price, some trouble, is paid. */
import { DAYS_PER_MONTH } from "../../../common/calendar/rules/days.ts";
import { circleOf } from "../../../common/demons/rules/service.ts";
import { servantsOf } from "../../../common/demons/service.ts";
import type { Calling, Summoner, Verdict } from "../../../common/summoning/summoners.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { post } from "../../../rolls/post.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { Exalt } from "../models/exalt.ts";
import { BREAKDOWNS, isFreedBy, mostServants, workOf, type Breakdown } from "../rules/sorcery.ts";
import { preview } from "./plans.ts";
import { poolsOf } from "./pools.ts";
import { powersOf, shapedFor } from "./powers.ts";
import { riteOf, SPELL_CHIP } from "./sorcery.ts";

function spellFor(exalt: Exalt, { rite }: Calling) {
  const spell = powersOf(exalt).find(({ id }) => id === rite.id);
  if (!spell) throw refusal("EH.Summoning.NoRite", { name: nameOf(exalt) });
  return spell;
}

const termsOf = (circle: number): string[] => [
  say("EH.Summoning.Reincarnated.Work", { resources: workOf(circle) }),
  say(`EH.Summoning.Reincarnated.Price.${circle}`),
];

const turnTo = (id: Breakdown | "") => ({
  id,
  label: say(`EH.Summoning.Reincarnated.Turn.${id || "struck"}`),
  isForGM: id !== "refused",
});

/** A summoner may think again after refusing, but only the GM takes back what the GM ruled. */
function withoutBargain(breakdown: Breakdown, circle: number): Verdict {
  const isFree = isFreedBy(breakdown, circle);
  const fate = isFree ? (circle === 2 ? "breaksOut" : "walksFree") : "goesHome";
  return {
    fate: isFree ? "loose" : "dismissed",
    note: say(`EH.Summoning.Reincarnated.NoBargain.${fate}`),
    turns: [
      { ...turnTo(""), isForGM: breakdown !== "refused" },
      ...(circle === 2 && !isFree ? [turnTo("broken")] : []),
    ],
  };
}

export default {
  rites: (exalt) => powersOf(exalt).flatMap((power) => riteOf(power) ?? []),

  async outlook(exalt, calling) {
    const { id, system } = spellFor(exalt, calling);
    const circle = circleOf(calling.called.enlightenment);
    const [held, needed] = [shapedFor(exalt, id), system.cost.sorcerous];
    const lines = [
      say(`EH.Summoning.Reincarnated.Hour.${circle}`),
      ...termsOf(circle),
      say(`EH.Summoning.Reincarnated.Risk.${circle}`),
      say("EH.Summoning.Reincarnated.Shaped", { held, needed }),
    ];
    const most = mostServants(circle, exalt.system.essence);
    if (servantsOf(exalt).filter((demon) => circleOf(demon.system.enlightenment) === circle).length >= most)
      return { lines, obstacle: say("EH.Summoning.Reincarnated.TooMany", { name: nameOf(exalt), most }) };
    if (held >= needed) return { lines, chance: 1 };

    const { personal, peripheral } = exalt.system.motes;
    const lack = { name: nameOf(exalt), motes: needed - held, held: personal + peripheral };
    if (lack.motes > lack.held) return { lines, obstacle: say("EH.Reincarnated.Error.Motes", lack) };
    const occult = poolsOf(exalt).find((pool) => pool.id === "occult");
    return {
      lines,
      chance: occult && preview(exalt, "shape", occult, await trayOf(exalt), lack.motes).chance,
      preparation: {
        label: say("EH.Summoning.Reincarnated.Shape"),
        action: "shape:occult",
        chips: { [SPELL_CHIP]: id },
      },
    };
  },

  async perform(exalt, calling, options) {
    const plan = await (await import("./use-power.ts")).powerPlan(exalt, spellFor(exalt, calling), []);
    return plan && post(exalt, plan, options);
  },

  verdict(_roll, { called, turn }) {
    const circle = circleOf(called.enlightenment);
    const breakdown = BREAKDOWNS.find((known) => known === turn);
    if (breakdown) return withoutBargain(breakdown, circle);
    const turns = [turnTo("refused"), turnTo("failed")];
    return { fate: "bound", terms: termsOf(circle), turns, days: circle === 1 ? DAYS_PER_MONTH : undefined };
  },
} satisfies Summoner<Exalt>;
