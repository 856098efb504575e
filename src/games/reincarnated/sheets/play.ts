/** The combat and social panels, which Exalts, foes and demons share. */
import combatTemplate from "#templates/games/reincarnated/sheets/combat.hbs";
import poolsTemplate from "#templates/games/reincarnated/sheets/pools.hbs";
import socialTemplate from "#templates/games/reincarnated/sheets/social.hbs";
import { openBattle } from "../../../common/battle/open.ts";
import { Demon } from "../../../common/demons/models/demon.ts";
import { factLine, say } from "../../../documents/language.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { shortened } from "../../../ui/long-lists.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { combatantOf, setAmbushed } from "../combat/tracker.ts";
import { intimaciesOf } from "../models/character.ts";
import { stateIn } from "../models/state.ts";
import { preview } from "../rolling/plans.ts";
import { choiceOfPool, poolsOf } from "../rolling/pools.ts";
import { turnRolls } from "../rolling/turns.ts";
import { SOCIAL_ACTS } from "../rules/acts.ts";
import { trackActions } from "./tracks.ts";

/** Six attacks fill the tab, so a long list shows that part of the usual thirty rows. */
const ATTACKS_SHARE = 1 / 5;

export function renderCombat(page: Page<GameActor>, tray: Tray): string {
  const being = page.subject;
  const pools = poolsOf(being);
  const other = choiceOfPool(pools, "maneuverPool", page.state.maneuverPool, ({ isSocial }) => !isSocial);
  const chase = pools.find(({ id }) => id === "athletics") ?? other?.pool;
  const combatant = combatantOf(being);
  const { rows: armed, more } = shortened(
    page,
    "attacks",
    pools.filter(({ weapon }) => weapon),
    ATTACKS_SHARE,
  );
  return combatTemplate({
    more,
    weapons: armed.flatMap((pool) => {
      const { name, img, weapon, ability } = pool;
      if (!weapon) return [];
      const qualities = weapon.qualities.map((quality) => say(`EH.Reincarnated.Effect.${quality}`));
      return {
        ...weapon,
        name,
        img,
        facts: factLine(
          ability?.name ?? (weapon.isRanged && say("EH.Reincarnated.Gear.Ranged")),
          ...qualities,
        ),
        maneuver: preview(being, "maneuver", pool, tray),
        strike: preview(being, "strike", pool, tray),
      };
    }),
    other: other && { list: other.list, maneuver: preview(being, "maneuver", other.pool, tray) },
    turnRolls: turnRolls(being),
    pursue: chase && preview(being, "pursue", chase, tray),
    combatant: combatant && {
      mustRoll: combatant.initiative === null,
      isAmbushed: stateIn(being.system).isAmbushed,
      isEarly: (game.combat?.round ?? 0) <= 1,
    },
  });
}

export function renderSocial(page: Page<GameActor>, tray: Tray): string {
  const being = page.subject;
  const picked = choiceOfPool(poolsOf(being), "socialPool", page.state.socialPool, ({ isSocial }) =>
    Boolean(isSocial),
  );
  const { intimacies, weakened } = stateIn(being.system);
  const root = has(being, Demon) ? "system.faces.reincarnated.intimacies" : "system.intimacies";
  const own = intimaciesOf(being).filter(({ id }) => id in intimacies);
  return socialTemplate({
    root,
    editing: page.editing,
    list: picked?.list,
    acts: SOCIAL_ACTS.flatMap((act) => {
      const words = { label: say(`EH.Reincarnated.Act.${act}`), hint: say(`EH.Reincarnated.ActHint.${act}`) };
      return picked ? { ...words, ...preview(being, act, picked.pool, tray) } : [];
    }),
    intimacies: page.editing
      ? Object.entries(intimacies).map(([id, intimacy]) => ({ ...intimacy, path: `${root}.${id}` }))
      : own.map((held) => ({ ...held, isPassing: intimacies[held.id]?.isFleeting || weakened[held.id] })),
  });
}

/** The whole body of a foe or a demon. */
export function renderFoeBody(page: Page<GameActor>, tray: Tray, powers = ""): string {
  const plain = poolsOf(page.subject).filter(({ weapon }) => !weapon);
  const pools = plain.map((pool) => ({ name: pool.name, ...preview(page.subject, "check", pool, tray) }));
  return renderCombat(page, tray) + powers + poolsTemplate({ pools }) + renderSocial(page, tray);
}

export const playActions: Actions<GameActor> = {
  ...trackActions,
  openBattle,

  async rollInitiative({ subject }) {
    const id = combatantOf(subject)?.id;
    if (id) await game.combat?.rollInitiative([id]);
  },

  ambush: ({ subject }, { value }) => setAmbushed(subject, Boolean(value)),
};
