/** The change that carries out each deed or boon on a Second Edition character. */
import { instil } from "../../../common/principles/changes.ts";
import { SCOPES } from "../../../common/pools/rules/effects.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { cure, relieve, takeCover } from "../../../common/second-combat/plight-changes.ts";
import { COVERS, PLIGHTS } from "../../../common/second-combat/rules/plights.ts";
import { requireChoice } from "../../../dice/limits.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { layBoon } from "../changes/boons.ts";
import { respire } from "../changes/character.ts";
import * as kinds from "../changes/deeds.ts";
import { afflict, suffer } from "../changes/harm.ts";
import { wake } from "../changes/play.ts";
import { shiftWillpower } from "../changes/tracks.ts";
import { isAmong, type RatedEffect } from "../rules/charm-deeds.ts";
import {
  ATTACK_EFFECTS,
  DEEDS,
  INFLUENCE_EFFECTS,
  READINGS,
  ROLL_EFFECTS,
  type CharmEffectKind,
} from "../rules/charm-effects.ts";
import { detailOf, hasAmount } from "../rules/effect-shapes.ts";
import type { Use } from "./charm-costs.ts";

/** One effect of one use of a Charm. `name` is the Charm's, and `place` the effect's among its others. */
export interface Deed extends RatedEffect {
  readonly name: string;
  readonly place: number;
  readonly trait: string;
  readonly user: GameActor;
  /** The Charm's, which say who is immune. */
  readonly keywords: string;
}

/** These mean nothing off the tick wheel. */
const TIMED: readonly CharmEffectKind[] = ["hasten", "delay", "aim", "recoverDv"];

export const deedsOf = (
  user: GameActor,
  { charm, steps }: Use,
  isInBattle = Boolean(battleOf(user)),
): Deed[] =>
  (charm.deeds ?? [])
    .map((deed, place) => ({
      ...deed,
      ...{ user, place, name: charm.name, trait: charm.trait, detail: detailOf(deed) },
      keywords: charm.item?.system.keywords.join(", ") ?? "",
      amount: hasAmount(deed.kind) ? deed.amount * steps : 1,
    }))
    .filter(({ kind }) => isInBattle || !TIMED.includes(kind));

/** The words of the Principle that a deed instils. */
export const instilledName = ({ name, detail, user }: Deed): string =>
  (detail || name).replaceAll("@user", nameOf(user));

const STRONGEST_INSTILLED = 3;

export const woundKind = ({ detail }: Deed) => requireChoice("kind", detail, DAMAGE_KINDS);
export const hindrance = ({ name, amount, detail }: Deed) => ({
  name,
  penalty: amount,
  scope: requireChoice("scope", detail, SCOPES),
});

export const plightOf = ({ detail }: Deed) => requireChoice("plight", detail, PLIGHTS);

const CHANGES: Record<Exclude<(typeof DEEDS)[number], "inflict">, (uuid: string, deed: Deed) => Change> = {
  heal: (uuid, deed) => kinds.mend.on(uuid, { amount: deed.amount, worst: woundKind(deed) }),
  harm: (uuid, deed) => suffer.on(uuid, { levels: deed.amount, kind: woundKind(deed) }),
  motes: respire.on,
  drainMotes: kinds.drainMotes.on,
  willpower: (uuid, { amount }) => wake.on(uuid, { successes: amount }),
  drainWillpower: (uuid, { amount }) => shiftWillpower.on(uuid, { by: -amount }),
  easeLimit: kinds.easeLimit.on,
  dimAnima: kinds.quenchAnima.on,
  hasten: (uuid, { amount }) => kinds.shiftTicks.on(uuid, { ticks: -amount }),
  delay: (uuid, { amount }) => kinds.shiftTicks.on(uuid, { ticks: amount }),
  aim: kinds.takeAim.on,
  recoverDv: kinds.recoverDv.on,
  hinder: (uuid, deed) => afflict.on(uuid, hindrance(deed)),
  relieve: (uuid, deed) =>
    deed.detail === "poison" ? cure.on(uuid) : relieve.on(uuid, { plight: plightOf(deed) }),
  cover: (uuid, { detail }) => takeCover.on(uuid, { cover: requireChoice("cover", detail, COVERS) }),
  cleanse: kinds.cleanse.on,
  dispel: kinds.dispel.on,
  instil: (uuid, deed) =>
    instil.on(uuid, {
      name: instilledName(deed),
      means: "greatMagic",
      rating: Math.min(STRONGEST_INSTILLED, deed.amount),
    }),
  channels: kinds.renewChannels.on,
  work: kinds.hastenWork.on,
  tutor: kinds.hastenTraining.on,
  progress: kinds.helpLabour.on,
  recoup: kinds.recoup.on,
};

const BY_TRAIT = [...ROLL_EFFECTS, ...ATTACK_EFFECTS, ...INFLUENCE_EFFECTS];

/** Nothing for a plight or an effect with a card of its own, which `deed-plans.ts` handles, or for a deed whose amount comes to nothing. */
export function changesFor(uuid: string, deed: Deed): Change[] {
  const { kind, amount } = deed;
  if (kind === "trial" || kind === "inflict" || isAmong(READINGS, kind)) return [];
  if (isAmong(DEEDS, kind)) return amount > 0 ? [CHANGES[kind](uuid, deed)] : [];
  return [layBoon.on(uuid, { ...deed, trait: isAmong(BY_TRAIT, kind) ? deed.trait : "" })];
}

/** What a Charm gives its user as it is paid for in defence, or once that defence has held. */
export const ownDeeds = (user: GameActor, use: Use, when: "" | "defence"): Change[] =>
  deedsOf(user, use).flatMap((deed) => (deed.when === when && !deed.who ? changesFor(user.uuid, deed) : []));
