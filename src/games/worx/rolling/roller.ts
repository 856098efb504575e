/** The roller of Exalts, demons and mobs. */
import { listed, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { SetRoll } from "../../../rolls/roll-classes.ts";
import type { Plan, Roller, Tray } from "../../../rolls/roller.ts";
import { requireAble, requireMotes } from "../changes/costs.ts";
import { requirePrey } from "../changes/draining.ts";
import { isWorthy, stateOf } from "../models/actors.ts";
import type { Deed } from "../models/cards.ts";
import { roundOf } from "../models/rounds.ts";
import { thrownIn } from "../rules/dice/hand.ts";
import { needsSomeoneElse } from "../rules/effect-forms.ts";
import { attemptOf, deedsOf, modifiersOfAttempt, priceOfAttempt, type Attempt } from "./attempt.ts";
import { chipsOf } from "./chips.ts";
import { requireUnbarred } from "./effects.ts";
import { fighterOf } from "./fighters/fighter-of.ts";
import { FIGHT, type Action, type Fighter } from "./fighters/fighter.ts";
import { iconOf } from "./fighters/icons.ts";
import { listedRolls } from "./listed-rolls.ts";
import { requireRange } from "./range.ts";

/** Before an action's id, it means that the round board is rolling what was declared. */
export const DECLARED = "declared:";

const MAGIC = /^(spell|cast|bind)\b/;

/** The tasks, or else the skills, that someone who is down can still roll. */
const PASSIVE: unknown[] = ["rest", "resist", "vigor", "integrity"];

export const needsTarget = ({ role, task, boons, effects }: Deed): boolean =>
  role === "attack" ||
  task === "treat" ||
  task === "drain" ||
  boons.length > 0 ||
  effects.some(needsSomeoneElse);

/** A roll that treats wounds and attacks nobody is aimed at its patient. */
function targetsFor(deeds: Deed[], tray: Tray): string[] {
  const patient = deeds.find(({ task }) => task === "treat")?.patient;
  if (patient && !deeds.some(({ role }) => role === "attack")) return [patient];
  return deeds.some(needsTarget) ? tray.targets.map(({ uuid }) => uuid) : [];
}

/** In a round, Fight at a target means an attack: with the first weapon that rolls the same stat, or bare hands. */
function withFightAsAttack(actions: Action[]): Action[] {
  return actions.map((action) => {
    const attack =
      action.id === FIGHT && actions.find(({ role, stat }) => role === "attack" && stat === action.stat);
    return attack ? { ...attack, id: FIGHT } : action;
  });
}

function rollPlan(fighter: Fighter, attempt: Attempt, tray: Tray, round: string): Plan {
  const { hand, goal, actions, offers } = attempt;
  const deeds = deedsOf(attempt);
  const area = Math.max(...deeds.map(({ weapon }) => weapon.area));
  return {
    type: "worx-roll",
    title: deeds.map(({ label }) => label).join(" + "),
    img: iconOf(actions[0] ?? attempt.basis),
    rolls: [SetRoll.of(thrownIn(hand)), ...(area > 0 ? [SetRoll.of(area)] : [])],
    modifiers: modifiersOfAttempt(attempt),
    targets: targetsFor(deeds, tray),
    system: {
      hand,
      difficulty: goal.difficulty,
      named: tray.choice("contest"),
      threshold: goal.threshold,
      deeds,
      isMob: Boolean(fighter.mobCap),
      price: priceOfAttempt(fighter, attempt, tray),
      offers,
      round,
    },
  };
}

/** Stores the action and the tray for the round board to roll. Nothing is paid until then. */
function declarationPlan(actor: GameActor, action: string, attempt: Attempt, tray: Tray): Plan {
  // Every player reads the summary, whoever wrote it.
  const openName = (other?: GameActor) =>
    other && !isConcealed(other) ? nameOf(other) : say("EH.Worx.Play.Someone");
  const summary = deedsOf(attempt)
    .map((deed) => {
      if (!needsTarget(deed)) return deed.label;
      const names = listed((deed.patient ? [findActor(deed.patient)] : tray.targets).map(openName));
      return say(names ? "EH.Worx.Round.At" : "EH.Worx.Round.AtNobody", { action: deed.label, names });
    })
    .join(" + ");
  const chips = JSON.stringify(
    Object.fromEntries(tray.chips.filter((chip) => chip.isChanged).map(({ id, value }) => [id, value])),
  );
  return {
    type: "worx-declaration",
    title: say("EH.Worx.Round.Declaration"),
    img: iconPath("crossed-swords"),
    targets: [],
    // An empty list of rolls clears the tray, which the declaration now holds.
    rolls: [],
    system: { round: roundOf(actor), action, summary, chips, aims: tray.targets.map(({ uuid }) => uuid) },
  };
}

export default {
  rolls: listedRolls,
  chips: (actor, targets) => chipsOf(fighterOf(actor), targets),

  async plan(actor, clicked, tray) {
    const fighter = fighterOf(actor);
    const magic = MAGIC.test(clicked) && (await import("./magic-plans.ts")).magicPlan(fighter, clicked, tray);
    if (magic) return magic;

    const isDeclared = clicked.startsWith(DECLARED);
    const id = isDeclared ? clicked.slice(DECLARED.length) : clicked;
    const actions = fighter.actions(tray.choice("stat"));
    const isInRound = isDeclared || tray.on("declare");
    const all = isInRound && tray.targets.length ? withFightAsAttack(actions) : actions;
    const action = all.find((candidate) => candidate.id === id);
    if (!action && isDeclared) {
      const { summary } = stateOf(actor).declared;
      throw refusal("EH.Worx.Error.DeclaredGone", { name: nameOf(actor), summary });
    }
    if (!action) throw noSuchRoll(actor, id);
    const attempt = attemptOf(fighter, action, all, tray);
    if (isWorthy(actor))
      requireAble(
        actor,
        actor.system,
        attempt.actions.every(({ task, skill }) => PASSIVE.includes(task ?? skill)),
      );
    if (attempt.actions.some(({ task }) => task === "drain")) requirePrey(actor, tray.targets[0]);
    requireMotes(actor, priceOfAttempt(fighter, attempt, tray).motes);
    requireUnbarred(actor, attempt.actions, tray);

    // Resisting answers someone else, so it never waits for the round.
    if (!isDeclared && tray.on("declare") && action.task !== "resist")
      return declarationPlan(actor, id, attempt, tray);
    // A fighter may declare a shot from afar, and close in before it is rolled.
    requireRange(attempt.actions, tray);
    return rollPlan(fighter, attempt, tray, isDeclared ? roundOf(actor) : "");
  },
} satisfies Roller;
