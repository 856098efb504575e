/** What a hit does besides wound: a clinch or another plight, knockdown, stunning, disarming and poison. */
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { barsOf } from "../../../documents/vitals.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { ownsTarget, type Row } from "../../pools/cards/rows.ts";
import { isDown } from "../battle.ts";
import { knockdownRule } from "../house-rules.ts";
import { immunityTo, mishapChanges } from "../inflicting.ts";
import type { AttackCard } from "../models/cards.ts";
import { isIn } from "../plights.ts";
import { shocksOf, type Shock } from "../rules/manoeuvres.ts";
import { landsOnTarget } from "./answers.ts";
import { blowsOn, type Resolved } from "./blows.ts";
import { expose, exposureAmendments, exposureChanges, exposureRow, mustResist } from "./exposures.ts";
import {
  resistingChoice,
  resistingControls,
  resistingCosts,
  rollToResist,
  successesIn,
} from "./resisting.ts";

const EFFORTS = { prone: "footing", stunned: "toughness", disarmed: "grip" } as const;

/** A perfect soak keeps off everything but a grab. */
const hasLanded = ({ weapon }: AttackCard, { isHit, isStopped, isDue, defence }: Resolved): boolean =>
  isHit &&
  !isDue &&
  !defence.counters &&
  !(weapon.isTouch && isStopped) &&
  (!defence.perfection || weapon.isGrab);

const isEnvenomed = (data: AttackCard, blow: Resolved): boolean =>
  data.weapon.venom.damage > 0 && hasLanded(data, blow) && (data.weapon.isTouch || blow.levels > 0);

/** The rolls that a blow forces, each with its answer if it has one. */
function testsOf(data: AttackCard, blow: Resolved) {
  if (!hasLanded(data, blow)) return [];
  const disarms = data.shot === "disarm" && blow.mishap.plights.includes("disarmed");
  const forced = data.weapon.isTouch ? [] : shocksOf(blow, blow);
  return [...forced, ...(disarms ? [{ shock: "disarmed" as const, difficulty: blow.extra }] : [])].map(
    (test) => {
      const given = data.shocks.find(({ target, shock }) => target === blow.target && shock === test.shock);
      return { ...test, given, hasFailed: given !== undefined && successesIn(given) < test.difficulty };
    },
  );
}

async function openTests(data: AttackCard, blow: Resolved, target: GameActor) {
  const open = [];
  for (const test of isDown(target) ? [] : testsOf(data, blow)) {
    const isMoot = test.shock === "prone" && (isIn(target, "prone") || blow.mishap.plights.includes("prone"));
    if (!test.given && !isMoot && !(await immunityTo(target, test.shock))) open.push(test);
  }
  return open;
}

/** Whether the blow is unfinished without an answer. Knockdown and stunning can be passed over. */
export async function awaitsVictim(data: AttackCard, blow: Resolved, target: GameActor): Promise<boolean> {
  if ((await openTests(data, blow, target)).some(({ shock }) => shock === "disarmed")) return true;
  return isEnvenomed(data, blow) && !isDown(target) && mustResist(data.weapon.venom, data, target);
}

/** A target's row with the aftermath added, and a second row if it must resist a poison. */
export async function withAftermath(
  { data }: Card<AttackCard>,
  blow: Resolved,
  target: GameActor,
  row: Row,
): Promise<Row[]> {
  const name = blow.mishap.weaponName;
  const answered = testsOf(data, blow).flatMap(({ shock, given, hasFailed, difficulty }) => {
    if (!given) return [];
    const scored = maySeeNumbers(target)
      ? say("EH.Fight.Scored", { successes: successesIn(given), difficulty })
      : "";
    return `${say(`EH.Fight.Shock.${hasFailed ? "Fails" : "Holds"}.${shock}`, { name })} ${scored}`;
  });
  const open = owns(game.user, target) ? await openTests(data, blow, target) : [];
  const controls = await Promise.all(
    open.map(({ shock, difficulty }) =>
      resistingControls(target, {
        amendment: "brace",
        test: shock,
        label: say(`EH.Fight.Shock.Ask.${shock}`, { name }),
        effort: EFFORTS[shock],
        peril: shock,
        difficulty,
        isOptional: shock !== "disarmed",
      }),
    ),
  );
  const own = {
    ...row,
    note: [row.note, ...answered].join(" ").trim(),
    buttons: [...controls.flatMap(({ buttons }) => buttons), ...(row.buttons ?? [])],
    selects: controls.flatMap(({ selects }) => selects),
  };
  return isEnvenomed(data, blow) ? [own, await exposureRow(data.weapon.venom, data, target)] : [own];
}

export async function aftermathChanges(data: AttackCard, blow: Resolved, index: number): Promise<Change[]> {
  if (!hasLanded(data, blow)) return [];
  const { target, mishap } = blow;
  const tests = testsOf(data, blow);
  const certain = mishap.plights.filter(
    (plight) => !tests.some(({ shock }) => shock === "disarmed" && shock === plight),
  );
  const failed = tests.flatMap(({ shock, hasFailed }) => (hasFailed ? shock : []));
  const plights = [...new Set([...certain, ...failed])];
  const prices = tests.flatMap(({ shock, given }) =>
    given ? resistingCosts(given, `${shock}-cost-${index}`, "reopen", target) : [],
  );
  return [
    ...(await Promise.all(prices)).flat(),
    ...mishapChanges(target, { ...mishap, plights }, { id: `mishap-${index}`, by: data.actor, ...data.stun }),
    ...(isEnvenomed(data, blow) ? await exposureChanges(data.weapon.venom, data, target, index) : []),
  ];
}

async function brace(draft: AttackCard, target: GameActor, shock: Shock, boost = ""): Promise<void> {
  draft.shocks.push({ ...(await rollToResist(target, EFFORTS[shock], shock, boost)), shock });
}

/** Makes the rolls that nobody is asked for: an NPC's under automatic apply, and by the world's setting anyone's. */
export async function settleAftermath(
  card: Card<AttackCard>,
  draft: AttackCard,
  target: GameActor,
): Promise<void> {
  const blow = blowsOn({ ...card, data: draft }).find((each) => each.target === target.uuid);
  if (!blow || blow.levels >= (barsOf(target)?.health.value ?? 0)) return;
  const isUnattended = !target.hasPlayerOwner && game.settings.get(SYSTEM_ID, "automaticApply");
  for (const { shock } of await openTests(draft, blow, target))
    if (isUnattended || (knockdownRule() === "automatic" && shock !== "disarmed"))
      await brace(draft, target, shock);
  if (isUnattended && isEnvenomed(draft, blow)) await expose(draft, draft.weapon.venom, target);
}

/** Forgets the rolls that followed a blow on one target, or on all. */
export function dropAftermath(draft: AttackCard, uuid?: string): void {
  const isKept = ({ target }: { target: string }) => uuid !== undefined && target !== uuid;
  Object.assign(draft, { shocks: draft.shocks.filter(isKept), exposures: draft.exposures.filter(isKept) });
}

export const aftermathAmendments = {
  ...exposureAmendments((card: Card<AttackCard>, uuid) =>
    blowsOn(card).some((blow) => blow.target === uuid && isEnvenomed(card.data, blow))
      ? card.data.weapon.venom
      : undefined,
  ),

  brace: amendmentWith(resistingChoice, {
    allows: ownsTarget,
    async revise(draft: AttackCard, { uuid, test, boost }, card) {
      const [target, blow] = [findActor(uuid), blowsOn(card).find((each) => each.target === uuid)];
      if (!target || !blow) throw refusal("EH.Error.CardChanged");
      const open = (await openTests(card.data, blow, target)).find(({ shock }) => shock === test);
      if (open) await brace(draft, target, open.shock, boost);
    },
    carries: landsOnTarget,
  }),
};
