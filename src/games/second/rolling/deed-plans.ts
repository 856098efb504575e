/** The cards of Charms that carry something out. It loads when one is first used. */
import * as demons from "../../../common/demons/changes.ts";
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import { isWithin, yardsBetween } from "../../../common/map/distance.ts";
import { stored } from "../../../common/pools/cards/costs.ts";
import type { Rider } from "../../../common/pools/cards/riders.ts";
import { isDown } from "../../../common/second-combat/battle.ts";
import { inflicting } from "../../../common/second-combat/inflicting.ts";
import { poolPlan, trialPlan, type PoolAction } from "../../../common/second-combat/plans.ts";
import { fromHtml } from "../../../common/text/rules/prose.ts";
import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan, type Notice } from "../../../rolls/notice.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { earnReading } from "../changes/deeds.ts";
import { effectLine } from "../models/effect-words.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmsOf } from "../models/items.ts";
import { followsRoll, isAmong } from "../rules/charm-deeds.ts";
import { READINGS, type CharmEffectKind } from "../rules/charm-effects.ts";
import type { Use } from "./charm-costs.ts";
import { usableOf } from "./charms.ts";
import { changesFor, deedsOf, hindrance, plightOf, woundKind, type Deed } from "./deeds.ts";

/** How far "allies" and "foes" reach on a map, and how far a sweeping blow does. */
const YARDS_PER_ESSENCE = 10;
const SWEEP_YARDS = 5;

const STUN_TICKS = 5;

/** For every type of actor that the deed can touch. Each takes only those that fit it. */
const changesForAnyone = (uuid: string, deed: Deed): Change[] => [
  ...changesFor(uuid, deed),
  ...(deed.kind === "harm" && deed.amount > 0
    ? [demons.wound.on(uuid, { levels: deed.amount, kind: woundKind(deed) })]
    : []),
  ...(deed.kind === "hinder" && deed.amount > 0 ? [demons.afflict.on(uuid, hindrance(deed))] : []),
];

const sideOf = (actor: Exalt, side: "allies" | "foes", yards = YARDS_PER_ESSENCE * actor.system.essence) =>
  actorsAround(actor).filter(
    (other) =>
      other.uuid !== actor.uuid && relationOf(actor, other) === side && isWithin(yards, actor, other),
  );

function recipientsOf(
  actor: Exalt,
  { who, name }: Pick<Deed, "who" | "name">,
  targets: GameActor[],
): GameActor[] {
  if (who === "allies") return [actor, ...sideOf(actor, who)];
  if (who === "foes") return sideOf(actor, who).filter((foe) => !isDown(foe));
  if (who === "target" && !targets.length) throw refusal("EH.Second.Effects.Error.NoTarget", { name });
  return who ? targets : [actor];
}

async function changesNow(actor: Exalt, deed: Deed, targets: GameActor[]): Promise<Change[]> {
  const changes = recipientsOf(actor, deed, targets).map(async (recipient) =>
    deed.kind === "inflict"
      ? inflicting(recipient, [plightOf(deed)], { ticks: STUN_TICKS })
      : changesForAnyone(recipient.uuid, deed).filter(({ kind }) => kind.accepts(recipient)),
  );
  return (await Promise.all(changes)).flat();
}

const riderOf = ({ actor, kind, args }: Change, needsSuccess: boolean, needsStrike = false): Rider => ({
  ...{ actor, args, needsSuccess, needsStrike },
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
    if (isForStruck && deed.kind !== "inflict")
      return changesForAnyone("", deed).map((change) => riderOf(change, true));
    const changes = isForStruck && !targets.length ? [] : await changesNow(actor, deed, targets);
    return changes.map((change) => riderOf(change, deed.when !== "", isForStruck));
  });
  return (await Promise.all(riders)).flat();
}

/** An attack or a trial inflicts these itself, since its card knows who is immune and what a victim holds. */
const isCardsPlight = ({ kind, who, when }: Deed) =>
  kind === "inflict" && who === "target" && (when === "hit" || when === "failure");

/** The nearest foes that are not yet targets, so many at most. */
function furtherFoes(actor: Exalt, action: PoolAction, targets: GameActor[], most: number): GameActor[] {
  const reach = action.kind === "attack" ? (action.range ?? SWEEP_YARDS) : undefined;
  const yardsTo = (foe: GameActor) => yardsBetween(actor, foe) ?? 0;
  return sideOf(actor, "foes", reach)
    .filter((foe) => !isDown(foe) && !targets.some(({ uuid }) => uuid === foe.uuid))
    .sort((a, b) => yardsTo(a) - yardsTo(b))
    .slice(0, targets.length ? Math.max(0, most) : 0);
}

/** A roll, with what its Charms do if it succeeds, and with the `further` foes that they reach. */
export async function rollPlan(
  actor: Exalt,
  action: PoolAction,
  tray: Tray,
  doers: Use[],
  further: number,
): Promise<Plan> {
  const targets = [...tray.targets, ...furtherFoes(actor, action, tray.targets, further)];
  const dueFrom = (use: Use) =>
    deedsOf(actor, use).filter(({ when }) => (when ? followsRoll(when, action.kind) : !use.charm.isStanding));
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
  return { targets: targets.map(({ uuid }) => uuid), ...plan, system: { ...plan.system, riders } };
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
  const deeds = deedsOf(actor, { charm: usableOf(actor, item), steps: 1 });
  return readingPlan(actor, deeds, { title: item.name, img: item.img }, tray);
}

/** Its victims roll to withstand it, and whoever fails takes the deeds that wait for a failure. */
async function testPlan(actor: Exalt, use: Use, trial: Deed, notice: Notice, tray: Tray): Promise<Plan> {
  const [deeds, keywords] = [deedsOf(actor, use), use.charm.item?.system.keywords ?? []];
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
      effect: effectLine({ ...deed, when: "", who: deed.who === "target" ? "" : deed.who }),
    }),
  );
  const terms = {
    lines: [
      ...fromHtml(notice.description ?? "")
        .split("\n")
        .filter(Boolean),
      ...onFailure,
    ],
    resist: trial.detail.charAt(0).toUpperCase() + trial.detail.slice(1),
    difficulty: Math.max(1, trial.amount),
    inflicts: all.filter(isCardsPlight).map(plightOf),
    keywords: keywords.join(", "),
    ...({ label: "", willpower: 0, penalty: 0, scope: "all", levels: 0, kind: "lethal" } as const),
  };
  const plan = trialPlan(actor, notice.title, terms, { ...tray, targets });
  return {
    ...plan,
    img: notice.img,
    targets: targets.map(({ uuid }) => uuid),
    system: { ...plan.system, costs: stored(notice.changes), riders },
  };
}

/** A Charm that is used without a roll. `notice` holds its price. */
export async function usePlan(actor: Exalt, use: Use, notice: Notice, tray: Tray): Promise<Plan> {
  const deeds = deedsOf(actor, use);
  const trial = deeds.find(({ kind }) => kind === "trial");
  if (trial) return testPlan(actor, use, trial, notice, tray);
  const due = deeds.filter(({ when }) => !when);
  // A change to someone else is no part of the price, so that its owner can refuse it or undo it alone.
  const done = (await Promise.all(due.map((deed) => changesNow(actor, deed, tray.targets))))
    .flat()
    .map((change): Change => (change.actor === actor.uuid ? change : { ...change, timing: "click" }));
  const whole = { ...notice, changes: [...(notice.changes ?? []), ...done] };
  return due.some(({ kind }) => isAmong(READINGS, kind))
    ? readingPlan(actor, due, whole, tray)
    : noticePlan(actor, whole);
}
