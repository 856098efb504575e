import template from "#templates/games/second/sheets/combat.hbs";
import { openBattle } from "../../../common/battle/open.ts";
import { afflictionLine } from "../../../common/second-combat/afflictions.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { hasJoined } from "../../../common/second-combat/changes.ts";
import { manoeuvreActions, renderManoeuvres } from "../../../common/second-combat/panel.ts";
import { shortDamage } from "../../../common/second-combat/words.ts";
import { factLine, listed, say } from "../../../documents/language.ts";
import { itemById } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { refill } from "../changes/play.ts";
import { makeMove, movesOf, stopFlurry } from "../combat/moves.ts";
import type { Exalt } from "../models/exalt.ts";
import { reservoirsOf } from "../models/reservoirs.ts";
import { fearAurasOf } from "../rolling/activation.ts";
import { previewOf } from "../rolling/arming.ts";
import { usageIn } from "../rolling/charm-costs.ts";
import { usablesOf } from "../rolling/charms.ts";
import { periodAt } from "../rolling/periods.ts";
import { readyWeapons } from "../rolling/weapons.ts";
import { APPEALS } from "../rules/rolls.ts";
import { figuresOf } from "./figures.ts";
import type { Panel } from "./panel.ts";

async function entryOf(actor: Exalt, roll: string, tray: Tray) {
  const shown = await previewOf(actor, roll, tray);
  const { task, action } = shown;
  const note = factLine(
    action.kind === "attack" ? shortDamage(action.weapon.damage, action.weapon.kind) : task.label,
    task.deed?.weapon && say("EH.Second.Play.Line", { speed: task.deed.speed, rate: task.deed.weapon.rate }),
    task.weapon?.line.range && say("EH.Second.Play.Yards", { yards: task.weapon.line.range }),
    shown.obstacle,
  );
  return {
    ...shown,
    name: task.title,
    note,
    noteTermKey: action.kind === "attack" && "EH.Term.pools.weapon",
    hasChance: shown.hasChance && !task.isCounted,
  };
}

function standingOf(actor: Exalt): string {
  const battle = battleOf(actor);
  if (!battle) return say(game.combat ? "EH.Second.Play.Wheel.Unjoined" : "EH.Second.Play.Wheel.Peace");
  const { used, combo } = usageIn(actor, periodAt(actor));
  const names = [...(combo ? [combo] : []), ...usablesOf(actor).filter(({ id }) => used.includes(id))].map(
    ({ name }) => name,
  );
  return factLine(
    say(battle.next > battle.now ? "EH.Second.Play.Wheel.Waits" : "EH.Second.Play.Wheel.Up", battle),
    names.length && say("EH.Second.Play.Used", { names: listed(names) }),
  );
}

export const combatPanel: Panel = {
  async render({ subject: actor, editing }, tray) {
    const { afflictions, defenceShifts, lender } = actor.system;
    const entries = (rolls: string[]) => Promise.all(rolls.map((roll) => entryOf(actor, roll, tray)));
    return template({
      figures: figuresOf(actor),
      shifts:
        editing &&
        Object.entries(defenceShifts).map(([id, value]) => ({
          value,
          field: `system.defenceShifts.${id}`,
          label: say(`EH.Second.Play.Shift.${id}`),
        })),
      standing: standingOf(actor),
      controls: movesOf(actor),
      isExtra: actor.system.isExtra,
      manoeuvres: await renderManoeuvres(actor, tray, (roll) => previewOf(actor, roll, tray)),
      attacks: await entries(readyWeapons(actor).map(({ id }) => `attack:${id}`)),
      hasTarget: tray.targets.length > 0,
      isInBattle: Boolean(battleOf(actor)),
      join: !hasJoined(actor) && { ...(await entryOf(actor, "joinBattle", tray)), note: "" },
      coordinate: await entryOf(actor, "coordinate", tray),
      appeals: await entries(Object.keys(APPEALS).map((name) => `influence:${name}`)),
      dreads: fearAurasOf(actor),
      reservoirs: reservoirsOf(actor).map((reservoir) => {
        const isLending = reservoir.id === lender;
        return { ...reservoir, isLending, next: JSON.stringify(isLending ? "" : reservoir.id) };
      }),
      afflictions: Object.entries(afflictions).map(([id, affliction]) => ({
        name: affliction.name,
        field: `system.afflictions.${id}`,
        text: afflictionLine(affliction),
      })),
    });
  },

  actions: {
    ...manoeuvreActions,
    move: ({ subject }, { move }) => makeMove(subject, move),
    stopFlurry: ({ subject }) => stopFlurry(subject),
    openBattle,
    refill({ subject }, { reservoir: id = "", motes }) {
      const { name = "", img } = itemById(subject, id) ?? {};
      const changes = [refill.on(subject.uuid, { id, name, motes: Number(motes) })];
      return announce(subject, { title: say("EH.Second.Play.AnHour"), img, changes });
    },
  },
};
