/** Blows, guards and healing. */
import { gainAt, type Edit } from "../../../documents/edits.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isExaltActor, isFighter, isMobActor, isWorthy, worthyStateOf, type Mob } from "../models/actors.ts";
import { characterIn, trackOf, worthyBodyOf } from "../models/body.ts";
import type { CharacterData } from "../rules/character.ts";
import { NO_HIT, type Hit } from "../rules/combat/attack.ts";
import { hitMob, hitWorthy } from "../rules/combat/bodies.ts";
import {
  afterClick,
  afterFight,
  afterRound,
  eased,
  sizeOfTrack,
  treated,
  wounded,
} from "../rules/combat/health.ts";
import { curseOf } from "../rules/curse.ts";
import { refund } from "../rules/motes.ts";
import { vitalsOf } from "../rules/vitals.ts";
import { briefs, damageText, guardText, joined, placeText, priceText, setText } from "../words.ts";
import { requireAble } from "./costs.ts";

export const lossText = (loss: { killing: number; shock: number; felled: number; routed: number }): string =>
  joined([
    damageText("killing", loss.killing),
    damageText("shock", loss.shock),
    loss.felled && say("EH.Worx.Mob.Felled"),
    loss.routed && say("EH.Worx.Mob.Routed", { count: loss.routed }),
  ]);

/** A mob's losses would reveal its Threat, so only users who may see its numbers read them. */
function mobText(hit: Hit, actor: Mob, edits?: readonly Edit[]): string {
  const { threat, members } = actor.system;
  if (maySeeNumbers(actor)) {
    const before = edits
      ? Number(edits.find(({ path }) => path === "members.value")?.before ?? 0)
      : members.value;
    return lossText(hitMob({ threat, members: before }, hit)) || say("EH.Worx.Mob.Holds");
  }
  const blow = hit.shock + hit.killing && say("EH.Worx.Mob.Blow", { set: setText(hit) });
  return say("EH.Worx.Change.Takes", {
    harm: joined([blow, briefs({ morale: Math.max(hit.morale, hit.area) })]),
  });
}

/** What some edits added to each kind of wound, wherever the actor keeps them. */
function woundsGained(edits: readonly Edit[]) {
  const gain = (kind: string) => gainAt(edits, `wounds.${kind}`) + gainAt(edits, `faces.worx.wounds.${kind}`);
  return { shock: gain("shock"), killing: gain("killing"), dying: gain("dying") };
}

/** On a full track, damage also turns shock into killing and marks dying boxes. */
function landedText(hit: Hit, actor: GameActor, edits?: readonly Edit[]) {
  const { shock, killing, dying } = edits
    ? woundsGained(edits)
    : { ...hitWorthy(worthyBodyOf(actor), hit), dying: 0 };
  const worsened = Math.max(0, -shock);
  return {
    marked: joined([damageText("killing", killing - worsened), damageText("shock", shock + worsened)]),
    overflow: joined([
      worsened && say("EH.Worx.Change.Worsened", { amount: worsened }),
      dying && say("EH.Worx.Change.DyingBoxes", { amount: dying }),
    ]),
  };
}

/** Leads with what gets past armour, as the board does, for those who may know it. */
function worthyText(hit: Hit, actor: GameActor, edits?: readonly Edit[]): string {
  const blow = joined([damageText("killing", hit.killing), damageText("shock", hit.shock)]);
  const area =
    hit.area &&
    say(hit.areaKills ? "EH.Worx.Change.KillingArea" : "EH.Worx.Change.ShockArea", { amount: hit.area });
  const placed = (damage: string) => say("EH.Worx.Change.Hit", { damage, location: placeText(hit.height) });
  const { marked, overflow } = landedText(hit, actor, edits);
  // Armour does nothing to area dice, so what they deal is what lands, while the track has room.
  if (!maySeeNumbers(actor) || (!blow && marked && !overflow)) {
    const harm = joined([blow && placed(blow), blow && say("EH.Worx.Change.BeforeArmour"), area]);
    return say("EH.Worx.Change.Takes", { harm });
  }
  const fresh = marked || (overflow ? "" : say("EH.Worx.Change.NoDamage"));
  const landed = joined([fresh, overflow]);
  const harm = joined([blow && fresh ? placed(fresh) : fresh, overflow]);
  const dealt = joined([blow, area]);
  return say(landed === dealt ? "EH.Worx.Change.Takes" : "EH.Worx.Change.TakesOf", { harm, dealt });
}

/** Whether a hit could change this actor. Morale is nothing to a worthy foe. */
export const harms = ({ shock, killing, area, morale }: Hit, actor: GameActor | undefined): boolean =>
  shock + killing + area > 0 || (morale > 0 && isMobActor(actor));

export const hit = changeKind({
  id: "worx.hit",
  args: { ...NO_HIT },
  accepts: isFighter,
  describe: (args, actor, edits) =>
    isMobActor(actor) ? mobText(args, actor, edits) : worthyText(args, actor, edits),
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
  args: { key: "", name: "", armour: 0, invulnerable: false, motes: 0, tics: 0 },
  accepts: isWorthy,
  describe: (raised) => say("EH.Worx.Change.Guard", { effect: guardText(raised) }),
  apply(draft: object, { key, ...raised }, actor) {
    requireAble(actor, draft);
    const { guards } = worthyStateOf(actor, draft);
    if (key in guards) throw refusal("EH.Worx.Error.Braced", { name: raised.name });
    guards[key] = raised;
  },
});

/** A guard that has met no blow gives its price back. */
export const lowerGuard = changeKind({
  id: "worx.lowerGuard",
  args: { key: "", name: "" },
  accepts: isWorthy,
  describe({ name }, _actor, edits = []) {
    const price = priceText(gainAt(edits, "motes.value"), -gainAt(edits, "curseTics"));
    return say(price ? "EH.Worx.Change.LowerGuardFor" : "EH.Worx.Change.LowerGuard", { name, price });
  },
  apply(draft: CharacterData, { key }, actor) {
    const { guards } = worthyStateOf(actor, draft);
    const { motes = 0, tics = 0 } = guards[key] ?? {};
    delete guards[key];
    if (!isExaltActor(actor)) return;
    refund(draft, motes, vitalsOf(characterIn(actor, draft)).maxMotes);
    if (!curseOf(draft).isBroken) draft.curseTics = Math.max(0, draft.curseTics - tics);
  },
});

/** Such as "Shock −2". Blank if the edits marked and cleared nothing, or this user may not know it. */
export const woundsText = (edits: readonly Edit[], actor: GameActor): string =>
  joined(
    Object.entries(woundsGained(edits)).map(
      ([kind, gain]) =>
        gain && maySeeNumbers(actor) && say(`EH.Worx.Change.Boxes.${kind}`, { amount: signed(gain) }),
    ),
  );

/** A click on the health track. `mark` is what the box held for the user who clicked it. */
export const markBox = changeKind({
  id: "worx.markBox",
  args: { box: 0, mark: "none" },
  accepts: isWorthy,
  describe: (_args, actor, edits = []) => woundsText(edits, actor) || say("EH.Worx.Health.Label"),
  apply(draft: object, { box, mark }, actor) {
    const state = worthyStateOf(actor, draft);
    const last = sizeOfTrack(trackOf(actor, draft)) - 1;
    state.wounds = afterClick(state.wounds, Math.min(box, last), mark);
  },
});

export const heal = changeKind({
  id: "worx.heal",
  args: { shock: 0 },
  accepts: isWorthy,
  describe: ({ shock }, actor, edits = []) =>
    woundsText(edits, actor) || say("EH.Worx.Change.Heal", { shock }),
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
    describe: (_args, actor, edits = []) => woundsText(edits, actor) || say(`EH.Worx.Change.Wounds.${name}`),
    apply(draft: object, _args, actor) {
      const state = worthyStateOf(actor, draft);
      state.wounds = rule(trackOf(actor, draft), state.wounds);
    },
  });

export const markKilling = woundRule("markKilling", (track, wounds) =>
  wounded(track, wounds, { shock: 0, killing: 1 }),
);
export const treat = woundRule("treat", treated);
export const bleed = woundRule("bleed", afterRound);
export const catchBreath = woundRule("catchBreath", (_track, wounds) => afterFight(wounds));
