import template from "#templates/games/worx/sheets/magic.hbs";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { shownDie } from "../cards/stacks.ts";
import { beginCasting, channel, endCasting } from "../changes/castings.ts";
import type { Exalt } from "../models/actors.ts";
import type { Casting } from "../models/play-fields.ts";
import { roundOf } from "../models/rounds.ts";
import { WorxSpell } from "../models/spell.ts";
import {
  castingAttempt,
  improvised,
  lockedSpellText,
  requireRote,
  roteOf,
  schoolsOf,
} from "../rolling/casting.ts";
import { exaltFighter, findSkill, skillsOf } from "../rolling/fighters/exalt.ts";
import type { Fighter } from "../rolling/fighters/fighter.ts";
import type { Panel } from "../rolling/panel.ts";
import { rollRows } from "../rolling/rows.ts";
import { castingOdds } from "../rules/casting-odds.ts";
import { castingPool } from "../rules/magic/casting-pool.ts";
import { resolveCasting } from "../rules/magic/casting.ts";
import { INTERVALS } from "../rules/traits.ts";
import { priceText } from "../words.ts";

const termsOf = ({ circle, threshold, interval }: Casting, motes: number, tics = 0) =>
  factLine(
    circle,
    say("EH.Worx.Casting.Threshold", { threshold }),
    say(`EH.Worx.Casting.Per.${interval}`),
    priceText(motes, tics),
  );

function outlookOf(fighter: Fighter, casting: Casting, tray: Tray) {
  const { plan, price } = castingAttempt(fighter, casting, tray);
  return {
    odds: castingOdds(plan),
    pool: castingPool(plan),
    terms: termsOf(casting, price.motes, price.tics),
  };
}

function castingContext(page: Page<Exalt>, fighter: Fighter, id: string, casting: Casting, tray: Tray) {
  const actor = page.subject;
  const { odds, pool, terms } = outlookOf(fighter, casting, tray);
  const mode = page.state[`threatened-${id}`];
  const isThreatened = mode === undefined ? Boolean(roundOf(actor)) : Boolean(mode);
  const choice = (task: "ten" | "calm", next: Partial<Casting>, isOpen: boolean) => ({
    task,
    label: say(`EH.Worx.Casting.Choice.${task}`),
    isOpen,
    odds: outlookOf(fighter, { ...casting, ...next }, tray).odds,
    roll: isThreatened && rollRows(fighter, tray).byId(`channel:${id}-${task}`),
  });
  const preset = resolveCasting(pool, [], casting.threshold).dice.map((die) => shownDie(die));
  const blanks = Array.from({ length: pool.normal }, () => shownDie({ face: "", kind: "normal" }, ""));
  return {
    id,
    name: casting.name,
    terms,
    odds,
    isThreatened,
    skill: {
      options: skillsOf(actor),
      value: findSkill(actor, casting.skill).id,
      field: `system.castings.${id}.skill`,
    },
    dice: preset.toSpliced(pool.presetTens, 0, ...blanks),
    hand: say("EH.Worx.Casting.Hand", { ...pool, intervals: casting.tens + casting.calmed }),
    choices: [
      choice("ten", { tens: casting.tens + 1 }, pool.normal > 0),
      choice("calm", { calmed: casting.calmed + 1 }, pool.wyld > 0),
    ],
  };
}

/** The improvised effect that the form describes. Its circle starts as the highest known. */
function improvisationOf({ subject: actor, state }: Page<Exalt>) {
  const circles = schoolsOf(actor).flatMap((school) =>
    school.circles.map((circle) => ({
      id: `${school.key}-${circle.rank}`,
      label: `${school.name}: ${circle.name}`,
      school,
      circle,
    })),
  );
  const chosen = circles.find(({ id }) => id === state.circle) ?? circles.at(-1);
  if (!chosen) return undefined;
  const fresh = improvised(chosen.school, chosen.circle);
  const casting: Casting = {
    ...fresh,
    name: state.effect?.trim() || fresh.name,
    skill: state.skill ?? fresh.skill,
    interval: INTERVALS.find((interval) => interval === state.interval) ?? fresh.interval,
  };
  return { casting, circles: { options: circles, value: chosen.id } };
}

const tell = (actor: Exalt, title: string, change: Change) =>
  announce(actor, { title, img: iconPath("magic-swirl"), changes: [change] });

const begin = (actor: Exalt, casting: Casting) =>
  tell(actor, casting.name, beginCasting.on(actor.uuid, { ...casting, key: foundry.utils.randomID() }));

function nameOfCasting({ system }: Exalt, id: string): string {
  const casting = system.castings[id];
  if (!casting) throw refusal("EH.Worx.Error.CastingGone");
  return casting.name;
}

export const magicPanel: Panel = {
  render(page, tray) {
    const { subject: actor, editing, state } = page;
    const fighter = exaltFighter(actor);
    const schools = schoolsOf(actor);
    const improvisation = improvisationOf(page);
    return template({
      editing,
      castings: Object.entries(actor.system.castings).map(([id, casting]) =>
        castingContext(page, fighter, id, casting, tray),
      ),
      spells: itemsOf(actor, WorxSpell).map((spell) => {
        const { id, name, img } = spell;
        const rote = roteOf(spell, schools);
        const skill = findSkill(actor, spell.system.skill).label;
        return {
          id,
          name,
          img,
          skill,
          lock: !rote && lockedSpellText(spell),
          ...(rote && outlookOf(fighter, rote, tray)),
        };
      }),
      improvisation: improvisation && {
        effect: state.effect,
        circles: improvisation.circles,
        skills: { options: skillsOf(actor), value: improvisation.casting.skill },
        intervals: {
          options: optionsOf(INTERVALS, "EH.Worx.Interval"),
          value: improvisation.casting.interval,
        },
        ...outlookOf(fighter, improvisation.casting, tray),
      },
    });
  },

  actions: {
    beginSpell: ({ subject: actor }, { itemId = "" }) => begin(actor, requireRote(actor, itemId)),

    async improvise(page) {
      const casting = improvisationOf(page)?.casting;
      if (casting) await begin(page.subject, casting);
      page.state.effect = "";
      page.redraw();
    },

    channel: ({ subject: actor }, { casting = "", task }) =>
      tell(
        actor,
        nameOfCasting(actor, casting),
        channel.on(actor.uuid, { casting, setsTen: task === "ten" }),
      ),

    abandon: ({ subject: actor }, { casting = "" }) =>
      tell(actor, nameOfCasting(actor, casting), endCasting.on(actor.uuid, { casting })),
  },
};
