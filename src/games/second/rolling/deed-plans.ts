/** The cards of Charms that carry something out. It loads when one is first used. */
import { stored } from "../../../common/pools/cards/costs.ts";
import type { Rider } from "../../../common/pools/cards/riders.ts";
import { loot } from "../../../common/pools/rules/loot.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { join } from "../../../common/second-combat/changes.ts";
import { motesLeft } from "../../../common/second-combat/defenders.ts";
import { inflicting } from "../../../common/second-combat/inflicting.ts";
import { poolPlan, trialPlan, type PoolAction } from "../../../common/second-combat/plans.ts";
import { fromHtml } from "../../../common/text/rules/prose.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import type { Change } from "../../../rolls/change.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan, type Notice } from "../../../rolls/notice.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { earnReading } from "../changes/deeds.ts";
import { effectLine } from "../models/effect-words.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmsOf } from "../models/items.ts";
import { followsRoll, isAmong } from "../rules/charm-deeds.ts";
import { DEEDS, READINGS, type CharmEffectKind } from "../rules/charm-effects.ts";
import type { Use } from "./charm-costs.ts";
import { usableOf } from "./charms.ts";
import { changesFor, deedsOf, instilledName, plightOf, type Deed } from "./deeds.ts";
import {
  changesForAnyone,
  furtherFoes,
  isByHand,
  isSpared,
  isWarded,
  recipientsOf,
  requireFewTargets,
} from "./recipients.ts";

const STUN_TICKS = 5;

async function whoIs(
  test: (actor: GameActor) => Promise<boolean>,
  actors: GameActor[],
): Promise<GameActor[]> {
  const verdicts = await Promise.all(actors.map(test));
  return actors.filter((_, index) => verdicts[index]);
}

const reachedBy = (actor: Exalt, deed: Deed, targets: GameActor[]) =>
  whoIs(async (other) => !(await isSpared(deed, other)), recipientsOf(actor, deed, targets));

const sparedBy = async (deed: Deed, targets: GameActor[]) =>
  (await whoIs((target) => isSpared(deed, target), targets)).map(({ uuid }) => uuid);

/** If a Charm gives its user motes just as it takes them from others, they are stolen: this is the taking. */
const theftBehind = (gain: Deed, all: Deed[]) =>
  gain.kind === "motes" && !gain.who
    ? all.find(
        ({ kind, who, name, when }) =>
          kind === "drainMotes" && who && name === gain.name && when === gain.when,
      )
    : undefined;

/** A deed, with any stolen motes cut to what the victims have now. */
async function covered(actor: Exalt, deed: Deed, all: Deed[], targets: GameActor[]): Promise<Deed> {
  const theft = theftBehind(deed, all);
  if (!theft) return deed;
  const held = await Promise.all((await reachedBy(actor, theft, targets)).map((victim) => motesLeft(victim)));
  return { ...deed, amount: loot(deed.amount, theft.amount, held) };
}

async function changesNow(actor: Exalt, asked: Deed, all: Deed[], targets: GameActor[]): Promise<Change[]> {
  const deed = await covered(actor, asked, all, targets);
  const changes = (await reachedBy(actor, deed, targets)).map(async (recipient) =>
    deed.kind === "inflict"
      ? inflicting(recipient, [plightOf(deed)], { ticks: STUN_TICKS })
      : changesForAnyone(recipient.uuid, deed, all).filter(({ kind }) => kind.accepts(recipient)),
  );
  return (await Promise.all(changes)).flat();
}

/** A line for each target whom a Charm's keywords cannot touch, and for each deed that a target's sheet cannot record. */
async function passedOver(deeds: Deed[], all: GameActor[]): Promise<string[]> {
  const targets = all.filter((target) => !isConcealed(target));
  const byHand = deeds.flatMap((deed) => {
    const names = listed(targets.filter((target) => isByHand(deed, target)).map(nameOf));
    return names ? say("EH.Second.Effects.ByHand", { names, effect: effectLine(deed) }) : [];
  });
  const aimed = new Map(deeds.flatMap((deed) => (deed.who === "target" ? [[deed.name, deed] as const] : [])));
  const lines = [...aimed].map(async ([charm, deed]) =>
    (await whoIs((target) => isWarded(deed, target), targets)).map((target) =>
      say("EH.Second.Effects.Warded", { name: nameOf(target), charm }),
    ),
  );
  return [...(await Promise.all(lines)).flat(), ...byHand];
}

const riderOf = ({ actor, kind, args }: Change, needsSuccess: boolean, needsStrike = false): Rider => ({
  ...{ actor, args, needsSuccess, needsStrike, spares: [], keywords: "", steals: 0 },
  kind: kind.id,
});

/** On a card that `strikes` its targets one by one, what waits for a result falls only on those whom it beats. */
async function ridersOf(
  actor: Exalt,
  deeds: Deed[],
  targets: GameActor[],
  strikes: boolean,
): Promise<Rider[]> {
  const riders = deeds.map(async (deed) => {
    const isForStruck = strikes && deed.who === "target" && deed.when !== "";
    // These name nobody, so they follow the card to a new target. A plight has to know its victim.
    if (isForStruck && deed.kind !== "inflict") {
      const spares = await sparedBy(deed, targets);
      return changesForAnyone("", deed, deeds).map((change) => ({
        ...riderOf(change, true),
        spares,
        keywords: deed.keywords,
      }));
    }
    const theft = strikes && deed.when ? theftBehind(deed, deeds) : undefined;
    if (theft?.who === "target") {
      const terms = {
        steals: theft.amount,
        spares: await sparedBy(theft, targets),
        keywords: theft.keywords,
      };
      const gains = theft.amount > 0 ? changesFor(actor.uuid, deed) : [];
      return gains.map((change) => ({ ...riderOf(change, true), ...terms }));
    }
    const changes = isForStruck && !targets.length ? [] : await changesNow(actor, deed, deeds, targets);
    return changes.map((change) => riderOf(change, deed.when !== "", isForStruck));
  });
  return (await Promise.all(riders)).flat();
}

/** An attack or a trial inflicts these itself, since its card knows who is immune and what a victim holds. */
const isCardsPlight = ({ kind, who, when }: Deed) =>
  kind === "inflict" && who === "target" && (when === "hit" || when === "failure");

/** A roll, with what its Charms do if it succeeds, and with the further foes that they reach. */
export async function rollPlan(actor: Exalt, action: PoolAction, tray: Tray, doers: Use[]): Promise<Plan> {
  const targets = [...tray.targets, ...furtherFoes(actor, action, tray)];
  for (const { charm } of doers) requireFewTargets(actor, charm, tray.targets);
  const isJoining = action.kind === "check" && action.tallies?.some(({ kind }) => kind.id === join.id);
  const dueFrom = (use: Use) =>
    deedsOf(actor, use, isJoining || undefined).filter(({ when }) =>
      when ? followsRoll(when, action.kind) : !use.charm.isStanding,
    );
  const readings = doers.flatMap((use) => {
    const reading = dueFrom(use).find(({ kind }) => isAmong(READINGS, kind));
    const { id, name } = use.charm;
    return reading ? riderOf(earnReading.on(actor.uuid, { id, name }), reading.when !== "") : [];
  });
  const due = doers.flatMap(dueFrom);
  const others = due.filter((deed) => !isCardsPlight(deed));
  const riders = [...(await ridersOf(actor, others, targets, action.kind !== "check")), ...readings];
  const plights = due.filter(isCardsPlight).map(plightOf);
  const armed =
    action.kind === "attack"
      ? {
          ...action,
          weapon: {
            ...action.weapon,
            inflicts: [...new Set([...(action.weapon.inflicts ?? []), ...plights])],
          },
        }
      : action;
  const plan = await poolPlan(actor, armed, { ...tray, targets });
  const aimed = targets.map(({ uuid }) => uuid);
  const warded = (await passedOver(others, targets)).map((label) => ({ label, value: "" }));
  return {
    ...plan,
    // A plain roll has no targets, unless a Charm is to read them.
    targets: readings.length ? aimed : (plan.targets ?? aimed),
    modifiers: [...(plan.modifiers ?? []), ...warded],
    system: { ...plan.system, riders },
  };
}

function readingPlan(actor: Exalt, deeds: Deed[], notice: Notice, { targets }: Tray): Plan {
  const all = (wanted: CharmEffectKind) => deeds.filter(({ kind }) => kind === wanted);
  const principles = Math.max(0, ...all("readPrinciples").map(({ amount }) => amount));
  const readsFigures = all("readFigures").length > 0;
  const read =
    principles || readsFigures
      ? recipientsOf(actor, { who: "target", name: notice.title }, targets)
      : targets;
  const plan = noticePlan(actor, notice);
  const questions = all("question").map(
    ({ detail }) => detail || say("EH.Second.Effects.Reading.OwnQuestion"),
  );
  return {
    ...plan,
    type: "second-reading",
    targets: read.map(({ uuid }) => uuid),
    isPublic: plan.isPublic || read.some((target) => target !== actor && target.hasPlayerOwner),
    system: { ...plan.system, questions, principles, readsFigures },
  };
}

/** What a Charm learns after the roll that paid for it has succeeded. */
export function earnedReadingPlan(actor: Exalt, id: string, tray: Tray): Plan {
  const item = charmsOf(actor).find((held) => held.id === id);
  if (!item) throw noSuchRoll(actor, `reading:${id}`);
  const charm = usableOf(actor, item);
  requireFewTargets(actor, charm, tray.targets);
  const deeds = deedsOf(actor, { charm, steps: 1 });
  return readingPlan(actor, deeds, { title: item.name, img: item.img }, tray);
}

/** Its victims roll to withstand it, and whoever fails takes the deeds that wait for a failure. */
async function testPlan(actor: Exalt, use: Use, trial: Deed, notice: Notice, tray: Tray): Promise<Plan> {
  const deeds = deedsOf(actor, use);
  const targets = recipientsOf(
    actor,
    { ...trial, who: trial.who === "foes" ? "foes" : "target" },
    tray.targets,
  );
  if (!targets.length) throw refusal("EH.Second.Effects.Error.NoFoes", { name: trial.name });
  const all = deeds.filter(({ when }) => when === "failure");
  const failures = all.filter((deed) => !isCardsPlight(deed));
  const riders = await ridersOf(actor, [...deeds.filter(({ when }) => !when), ...failures], targets, true);
  const onFailure = failures.map((deed) =>
    say("EH.Pool.Trial.OnFailure", {
      effect: effectLine({
        ...deed,
        when: "",
        who: deed.who === "target" && !isAmong(DEEDS, deed.kind) ? "" : deed.who,
        detail: deed.kind === "instil" ? instilledName(deed) : deed.detail,
      }),
    }),
  );
  const terms = {
    lines: [
      ...fromHtml(notice.description ?? "")
        .split("\n")
        .filter(Boolean),
      ...onFailure,
      ...(await passedOver(
        failures.map((deed) => ({ ...deed, keywords: "" })),
        targets,
      )),
    ],
    resist: trial.detail.charAt(0).toUpperCase() + trial.detail.slice(1),
    difficulty: Math.max(1, trial.amount),
    inflicts: all.filter(isCardsPlight).map(plightOf),
    keywords: trial.keywords,
    ...({ label: "", willpower: 0, penalty: 0, scope: "all", levels: 0, kind: "lethal" } as const),
  };
  const plan = trialPlan(actor, notice.title, terms, { ...tray, targets });
  const battle = battleOf(actor);
  const stun = battle && {
    battle: battle.id,
    until: Math.max(battle.now + 1, battle.next + (use.charm.timing?.speed ?? 0)),
  };
  return {
    ...plan,
    img: notice.img,
    targets: targets.map(({ uuid }) => uuid),
    system: { ...plan.system, costs: stored(notice.changes), riders, ...(stun && { stun }) },
  };
}

/** A Charm that is used without a roll. `notice` holds its price. */
export async function usePlan(actor: Exalt, use: Use, notice: Notice, tray: Tray): Promise<Plan> {
  const deeds = deedsOf(actor, use);
  const { name, amounts, sustains } = use.charm;
  requireFewTargets(actor, use.charm, tray.targets);
  const isIdle = deeds.every(({ kind }) => kind === "trial") && !Object.keys(amounts).length && !sustains;
  if (isIdle && deeds.length < (use.charm.deeds?.length ?? 0))
    throw refusal("EH.Second.Effects.Error.NoBattle", { name });
  const trial = deeds.find(({ kind }) => kind === "trial");
  if (trial) return testPlan(actor, use, trial, notice, tray);
  const due = deeds.filter(({ when }) => !when);
  // A change to someone else is no part of the price, so that its owner can refuse it or undo it alone.
  const done = (await Promise.all(due.map((deed) => changesNow(actor, deed, due, tray.targets))))
    .flat()
    .map((change): Change => (change.actor === actor.uuid ? change : { ...change, timing: "click" }));
  const lines = await passedOver(due, tray.targets);
  const whole = { ...notice, lines, changes: [...(notice.changes ?? []), ...done] };
  return due.some(({ kind }) => isAmong(READINGS, kind))
    ? readingPlan(actor, due, whole, tray)
    : noticePlan(actor, whole);
}
