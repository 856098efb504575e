/** Blows, guards and healing. */
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { armourOf, trackOf, worthyBodyOf } from "../fighters/body.ts";
import { isFighter, isMobActor, isWorthy, worthyStateOf, type Mob } from "../fighters/kinds.ts";
import { briefs, damageText, guardText, joined, setText } from "../rolling/wording.ts";
import { NO_HIT, type Hit } from "../rules/combat/attack.ts";
import { hitMob, hitWorthy } from "../rules/combat/bodies.ts";
import { afterFight, afterRound, eased, treated } from "../rules/combat/health.ts";
import { locationAt } from "../rules/combat/locations.ts";

export const lossText = (loss: { killing: number; shock: number; felled: number; routed: number }): string =>
  joined([
    damageText("killing", loss.killing),
    damageText("shock", loss.shock),
    loss.felled && say("EH.Worx.Mob.Felled"),
    loss.routed && say("EH.Worx.Mob.Routed", { count: loss.routed }),
  ]);

/** What happens to a mob gives away its Threat. */
function mobText(hit: Hit, actor: Mob): string {
  const { threat, members } = actor.system;
  if (maySeeNumbers(actor)) {
    return (
      lossText(hitMob({ threat, members: Math.max(members.max, members.value) }, hit)) ||
      say("EH.Worx.Mob.Holds")
    );
  }
  const blow = hit.shock + hit.killing && say("EH.Worx.Mob.Blow", { set: setText(hit) });
  return say("EH.Worx.Change.Takes", {
    harm: joined([blow, briefs({ morale: Math.max(hit.morale, hit.area) })]),
  });
}

function worthyText(hit: Hit, actor: GameActor): string {
  const location = locationAt(hit.height);
  const damage = joined([damageText("killing", hit.killing), damageText("shock", hit.shock)]);
  const armour = damage && maySeeNumbers(actor) ? Math.max(0, armourOf(actor)[location] - hit.pierce) : 0;
  const harm = joined([
    damage && say("EH.Worx.Change.Hit", { damage, location: say(`EH.Worx.Location.${location}`) }),
    armour && say("EH.Worx.Change.LessArmour", { armour }),
    damage && !maySeeNumbers(actor) && say("EH.Worx.Change.BeforeArmour"),
    hit.area &&
      say(hit.areaKills ? "EH.Worx.Change.KillingArea" : "EH.Worx.Change.ShockArea", { amount: hit.area }),
  ]);
  return say("EH.Worx.Change.Takes", { harm });
}

/** Whether a hit could change this actor. Morale is nothing to a worthy foe. */
export const harms = ({ shock, killing, area, morale }: Hit, actor: GameActor | undefined): boolean =>
  shock + killing + area > 0 || (morale > 0 && isMobActor(actor));

export const hit = changeKind({
  id: "worx.hit",
  args: { ...NO_HIT },
  accepts: isFighter,
  describe: (args, actor) => (isMobActor(actor) ? mobText(args, actor) : worthyText(args, actor)),
  apply(draft: object, args, actor) {
    if (isMobActor(actor)) {
      const { members, threat } = draft as Mob["system"];
      members.value = hitMob({ members: members.value, threat }, args).body.members;
      return;
    }
    const state = worthyStateOf(actor, draft);
    const { body } = hitWorthy(worthyBodyOf(actor, draft), args);
    state.wounds = body.wounds;
    if (!body.guards.length) state.guards = {};
  },
});

export const guard = changeKind({
  id: "worx.guard",
  args: { key: "", name: "", armour: 0, invulnerable: false as boolean },
  accepts: isWorthy,
  describe: (raised) => say("EH.Worx.Change.Guard", { effect: guardText(raised) }),
  apply(draft: object, { key, ...raised }, actor) {
    worthyStateOf(actor, draft).guards[key] = raised;
  },
});

export const heal = changeKind({
  id: "worx.heal",
  args: { shock: 0 },
  accepts: isWorthy,
  describe: ({ shock }) => say("EH.Worx.Change.Heal", { shock }),
  apply(draft: object, { shock }, actor) {
    const state = worthyStateOf(actor, draft);
    state.wounds = eased(state.wounds, shock);
  },
});

/** A change to wounds that depends wholly on the wounds that it finds. */
const woundRule = (name: string, rule: typeof treated) =>
  changeKind({
    id: `worx.${name}`,
    args: {},
    accepts: isWorthy,
    describe: () => say(`EH.Worx.Change.Wounds.${name}`),
    apply(draft: object, _args, actor) {
      const state = worthyStateOf(actor, draft);
      state.wounds = rule(trackOf(actor), state.wounds);
    },
  });

export const treat = woundRule("treat", treated);
export const bleed = woundRule("bleed", afterRound);
export const catchBreath = woundRule("catchBreath", (_track, wounds) => afterFight(wounds));
