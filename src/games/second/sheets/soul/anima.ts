import template from "#templates/games/second/sheets/soul/anima.hbs";
import { say } from "../../../../documents/language.ts";
import { iconPath } from "../../../../documents/system-id.ts";
import { announce } from "../../../../rolls/notice.ts";
import type { Tray } from "../../../../rolls/roller.ts";
import type { Page } from "../../../../ui/view.ts";
import { liftOath, powerName, quenchAnima, sufferBotch } from "../../changes/anima.ts";
import type { Exalt } from "../../models/exalt.ts";
import { animaText } from "../../rolling/anima-plans.ts";
import { ANIMA_MOTES_CHIP } from "../../rolling/innate.ts";
import { soulRolls } from "../../rolling/soul-rolls.ts";
import { isKindled, litPowers, motesFor, OWN, powerOf } from "../../rules/anima.ts";
import { priceText } from "../../words.ts";

const DASH_YARDS = 6;

function paceText({ system }: Exalt): string {
  const pace = Math.max(1, ...litPowers(system).map(({ power }) => power.pace ?? 1));
  const yards = system.attribute("dexterity");
  return pace > 1
    ? say("EH.Second.Anima.Pace", { move: pace * yards, dash: pace * (yards + DASH_YARDS) })
    : "";
}

export function renderAnima({ subject: actor }: Page<Exalt>, tray: Tray): string {
  const { system } = actor;
  const power = powerOf(system);
  const open = (action: string) => soulRolls(actor).find((roll) => roll.action === action)?.label;
  return template({
    isCasteless: system.isExalt && !power,
    power: power && {
      name: powerName(power.id),
      text: animaText(actor, power),
      price: priceText({
        motes: motesFor(power, system, tray.amount(ANIMA_MOTES_CHIP)),
        willpower: power.willpower ?? 0,
      }),
      use: open("anima"),
      touch: open("animaTouch"),
      isPaid: OWN in system.animas,
      isKindled: isKindled(system),
      hint:
        (power.isKindled && say("EH.Second.Anima.KindlesHint")) ||
        (power.isShared && say("EH.Second.Anima.SharedHint")),
      mutes: power.mutes,
    },
    isMuted: system.isMuted,
    pace: paceText(actor),
    gifts: Object.entries(system.animas).flatMap(([key, lit]) =>
      key === OWN ? [] : { key, name: powerName(lit.power) },
    ),
    oaths: Object.entries(system.oaths).map(([id, oath]) => ({
      id,
      text: say(oath.isBroken ? "EH.Second.Oath.Broken" : "EH.Second.Oath.Kept", {
        name: oath.name,
        botches: oath.botches,
      }),
      mayLift: game.user.isGM,
    })),
  });
}

export async function quench(actor: Exalt, key: string): Promise<void> {
  const power = actor.system.animas[key]?.power;
  if (power === undefined) return;
  await announce(actor, {
    title: powerName(power),
    img: iconPath("aura"),
    changes: [quenchAnima.on(actor.uuid, { key, power })],
  });
}

export async function settleOath(actor: Exalt, id: string, isLifted: boolean): Promise<void> {
  const oath = actor.system.oaths[id];
  if (!oath) return;
  const change = isLifted
    ? liftOath.on(actor.uuid, { id })
    : sufferBotch.on(actor.uuid, { id, left: Math.max(0, oath.botches - 1) });
  const title = say(isLifted ? "EH.Second.Oath.Heading" : "EH.Second.Oath.Botch");
  await announce(actor, { title, img: iconPath("wax-seal"), changes: [change] });
}
