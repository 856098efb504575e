/** The kinds of change that put a fighter in a plight or take them out of one. */
import { refusal, say } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { isConcealedFromMe } from "../../documents/secrecy.ts";
import { countArg, oneOfArg } from "../../rolls/args.ts";
import { changeKind, type Change } from "../../rolls/change.ts";
import { afflictionKey } from "./afflictions.ts";
import { battleOf } from "./battle.ts";
import { isFighter, type StanceData } from "./models/stance.ts";
import { DAMAGE_KINDS } from "./rules/damage.ts";
import { INTERVALS } from "./rules/hazards.ts";
import { COVERS, PLIGHTS } from "./rules/plights.ts";
import { shortDamage } from "./words.ts";

const MOST = 99;

/** The name of the other party to a clinch or a defence, as far as this user may know it. */
export const named = (uuid: string): string => {
  const actor = findActor(uuid);
  return actor && !isConcealedFromMe(actor) ? nameOf(actor) : say("EH.Fight.Someone");
};

export const inflict = changeKind({
  id: "pools.inflict",
  args: {
    plight: oneOfArg(PLIGHTS),
    battle: "",
    until: countArg(),
    by: "",
    difficulty: countArg(3),
    weapon: "",
    weaponName: "",
  },
  accepts: isFighter,
  describe({ plight, battle, until, by, weaponName }) {
    if (plight === "clinched" && by) return say("EH.Fight.HeldBy", { name: named(by) });
    if (plight === "disarmed" && weaponName) return say("EH.Fight.Change.Drops", { name: weaponName });
    const name = say(`EH.Fight.Plight.${plight}`);
    return battle ? say("EH.Fight.Until", { name, tick: until }) : name;
  },
  apply({ plights }: StanceData, { plight, battle, until, by, difficulty, weapon, weaponName }) {
    const earlier = plights[plight];
    const dropped = new Map(earlier?.weapons.map((id, place) => [id, earlier.names[place] ?? ""]));
    if (weapon && dropped.size < MOST) dropped.set(weapon, weaponName);
    const [weapons, names] = [[...dropped.keys()], [...dropped.values()]];
    // A second stun never cuts the first short.
    const end = battle && earlier?.battle === battle ? Math.max(until, earlier.until) : until;
    plights[plight] = { battle, until: end, by, difficulty: Math.min(MOST, difficulty), weapons, names };
  },
});

/** The arguments of `inflict` for a plight that ends so many ticks from now. Outside a battle it lasts until ended. */
export function forTicks(victim: GameActor, ticks: number): { battle?: string; until?: number } {
  const battle = battleOf(victim);
  return battle ? { battle: battle.id, until: battle.now + ticks } : {};
}

export const relieve = changeKind({
  id: "pools.relieve",
  args: { plight: oneOfArg(PLIGHTS) },
  accepts: isFighter,
  describe: ({ plight }) => say(`EH.Fight.Relief.${plight}`),
  apply: ({ plights }: StanceData, { plight }) => void delete plights[plight],
});

/** The holder's side of a clinch. A blank `captive` lets go. */
export const grip = changeKind({
  id: "pools.grip",
  args: { captive: "" },
  accepts: isFighter,
  describe: ({ captive }) =>
    captive ? say("EH.Fight.Holding", { name: named(captive) }) : say("EH.Fight.Change.LetsGo"),
  apply: (draft: StanceData, { captive }) => void (draft.grip = captive),
});

/** Both sides of a new clinch. */
export const clinching = (holder: string, captive: string, id = "clinch"): Change[] => [
  grip.on(holder, { captive }, { id: `${id}-grip` }),
  inflict.on(captive, { plight: "clinched", by: holder }, { id: `${id}-held` }),
];

/** A second dose adds its dice to the first. The worse kind of damage and the worse penalty stand. */
export const poison = changeKind({
  id: "pools.poison",
  args: {
    name: "",
    dice: countArg(1),
    harm: oneOfArg(DAMAGE_KINDS),
    penalty: countArg(),
    interval: oneOfArg(INTERVALS),
  },
  accepts: isFighter,
  describe: ({ name, dice, harm, penalty, interval }) =>
    say(penalty ? "EH.Fight.Poison.Weakens" : "EH.Fight.Poison.Works", {
      name,
      penalty,
      damage: shortDamage(dice, harm),
      interval: say(`EH.Fight.Interval.${interval}`),
    }),
  apply({ poisons }: StanceData, { name, dice, harm, penalty, interval }) {
    const earlier = poisons[afflictionKey(name)];
    poisons[afflictionKey(name)] = {
      name,
      interval,
      kind: "poison",
      difficulty: 0,
      damage: Math.min(MOST, dice + (earlier?.damage ?? 0)),
      harm: earlier && (harm === "bashing" || earlier.harm === "aggravated") ? earlier.harm : harm,
      penalty: Math.min(MOST, Math.max(penalty, earlier?.penalty ?? 0)),
    };
  },
});

/** Some of a poison's dice have been rolled. */
export const spendPoison = changeKind({
  id: "pools.spendPoison",
  args: { name: "", dice: countArg(1) },
  accepts: isFighter,
  describe: ({ name, dice }) => say("EH.Fight.Poison.Spent", { name, dice }),
  apply({ poisons }: StanceData, { name, dice }) {
    const working = poisons[afflictionKey(name)];
    if (!working || working.damage < dice) throw refusal("EH.Fight.Error.NoPoison", { name });
    working.damage -= dice;
    if (!working.damage) delete poisons[afflictionKey(name)];
  },
});

/** Ends the poison of this name, or with a blank name every poison. */
export const cure = changeKind({
  id: "pools.cure",
  args: { name: "" },
  accepts: isFighter,
  describe: ({ name }) => (name ? say("EH.Fight.Poison.Cured", { name }) : say("EH.Fight.Poison.AllCured")),
  apply(draft: StanceData, { name }) {
    if (name) delete draft.poisons[afflictionKey(name)];
    else draft.poisons = {};
  },
});

/** Ends what one Charm has done to a fighter's figures. */
export const unshift = changeKind({
  id: "pools.unshift",
  args: { name: "" },
  accepts: isFighter,
  describe: ({ name }) => say("EH.Fight.Shift.Ends", { name }),
  apply({ shifts }: StanceData, { name }) {
    for (const [key, shift] of Object.entries(shifts)) if (shift.name === name) delete shifts[key];
  },
});

export const takeCover = changeKind({
  id: "pools.takeCover",
  args: { cover: oneOfArg(COVERS) },
  accepts: isFighter,
  describe: ({ cover }) => say(`EH.Fight.Cover.${cover || "none"}`),
  apply: (draft: StanceData, { cover }) => void (draft.cover = cover),
});

export const load = changeKind({
  id: "pools.load",
  args: { weapon: "", name: "", isLoaded: true },
  accepts: isFighter,
  describe: ({ name, isLoaded }) => say(isLoaded ? "EH.Fight.Change.Reloads" : "EH.Fight.Empty", { name }),
  apply(draft: StanceData, { weapon, isLoaded }) {
    const others = draft.unloaded.filter((id) => id !== weapon);
    draft.unloaded = isLoaded ? others : [...others, weapon].slice(-MOST);
  },
});

/** Defend Other. A blank `ward` ends it. */
export const shield = changeKind({
  id: "pools.shield",
  args: { ward: "", bonus: countArg(), action: "" },
  accepts: isFighter,
  describe: ({ ward, bonus }) =>
    ward
      ? say(bonus ? "EH.Fight.DefendingWell" : "EH.Fight.Defending", { name: named(ward), bonus })
      : say("EH.Fight.Change.StandsDown"),
  apply: (draft: StanceData, args) => void (draft.shielding = { ...args, bonus: Math.min(MOST, args.bonus) }),
});

export const getClear = changeKind({
  id: "pools.getClear",
  args: { foes: [], action: "" },
  accepts: isFighter,
  describe: ({ foes }) => say(foes.length ? "EH.Fight.Change.GetsClear" : "EH.Fight.Change.IsCaught"),
  apply: (draft: StanceData, { foes, action }) => void (draft.escape = { foes: foes.slice(0, MOST), action }),
});

export const noteBlow = changeKind({
  id: "pools.noteBlow",
  isBookkeeping: true,
  args: { battle: "", action: "", targets: [], hasHit: false },
  accepts: isFighter,
  isNote: true,
  describe: () => say("EH.Fight.Change.Noted"),
  apply(draft: StanceData, args) {
    // A flurry has hit if any of its attacks has.
    const hadHit = draft.lastBlow.action === args.action && draft.lastBlow.hasHit;
    draft.lastBlow = { ...args, targets: args.targets.slice(0, MOST), hasHit: args.hasHit || hadHit };
  },
});

export const shatter = changeKind({
  id: "pools.shatter",
  args: { weapon: "", name: "" },
  accepts: isFighter,
  describe: ({ name }) => say("EH.Fight.Change.Breaks", { name }),
  revokes: ({ weapon }, actor: GameActor) => (actor.items.has(weapon) ? [weapon] : []),
});

/** The end of a scene. Poison goes on working. */
export const regroup = changeKind({
  id: "pools.regroup",
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Fight.Change.Regroups"),
  apply(draft: StanceData) {
    Object.assign(draft, { plights: {}, shifts: {}, grip: "", cover: "", unloaded: [] });
    draft.shielding.ward = "";
  },
});

export function regrouping(actor: GameActor): Change[] {
  if (!isFighter(actor)) return [];
  const { plights, shifts, grip: captive, cover, unloaded, shielding } = actor.system;
  const lingers =
    Object.keys({ ...plights, ...shifts }).length || captive || cover || unloaded.length || shielding.ward;
  return lingers ? [regroup.on(actor.uuid)] : [];
}

export const plightChanges = [
  ...[inflict, relieve, grip, poison, spendPoison, cure, unshift],
  ...[takeCover, load, shield, getClear, noteBlow, shatter, regroup],
];
