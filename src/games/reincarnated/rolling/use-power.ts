/** Using a Power from the sheet. */
import { circleOf } from "../../../common/demons/rules/service.ts";
import { banishments, isBanishable } from "../../../common/demons/service.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, itemById, type GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import type { Change } from "../../../rolls/change.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan } from "../../../rolls/roller.ts";
import { ask } from "../../../ui/dialogs.ts";
import { paragraph } from "../../../ui/rich-text.ts";
import { actionCosts, useThisTurn } from "../changes/turns.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { PowerCard } from "../models/cards.ts";
import { characterOf } from "../models/character.ts";
import { valuesOf } from "../models/current-values.ts";
import { Foe } from "../models/foe.ts";
import { essenceOfBeing, sourceOfEffect, type WorkedEffect } from "../models/held-powers.ts";
import { stateIn } from "../models/state.ts";
import { traitNamed } from "../rules/character.ts";
import { hasWords, isAggressive, mostTargetsOf, needsSheet, recipientOf } from "../rules/effect-kinds.ts";
import type { PowerEffect } from "../rules/effects.ts";
import { circleOfTier } from "../rules/sorcery.ts";
import { powerFacts } from "../words.ts";
import { changesFrom, deedsOf, recipientsOf, spoken } from "./deeds.ts";
import { isRunning, obstacleToPower, priceOf, worked, type HeldPower } from "./powers.ts";

const LONGEST_WORDS = 300;
const MOST_QUESTIONS = 10;
/** Stands in for the Ability of a Power that names none, and for a foe's. */
const USUAL_RATING = 3;

/** The targets that a Power can banish: spirits of its circle or a lower one. */
const banishedBy = ({ system: { banishes, tier = "lesser" } }: HeldPower, targets: GameActor[]): string[] =>
  targets.flatMap((target) =>
    banishes && isBanishable(target) && circleOf(target.system.enlightenment) <= circleOfTier(tier)
      ? target.uuid
      : [],
  );

/** The highest defence that a Power overcomes: Essence, and the first Ability that it needs. */
function mightOf(user: GameActor, { system }: HeldPower): number {
  const ability = system.minimums?.[0]?.ability;
  const trait = ability && isExalt(user) ? traitNamed(characterOf(user, user.system), ability) : undefined;
  return essenceOfBeing(user) + (trait?.rating ?? USUAL_RATING);
}

function resists(target: GameActor, user: GameActor, power: HeldPower): boolean {
  const { resistedBy } = power.system;
  if (resistedBy === "lesser") return !(has(target, Foe) && target.system.isLesser);
  return resistedBy !== "" && valuesOf(target)[resistedBy] > mightOf(user, power);
}

function requireTargets(user: GameActor, power: HeldPower, deeds: PowerEffect[], targets: GameActor[]): void {
  const { name, system } = power;
  const most = mostTargetsOf(system, essenceOfBeing(user));
  const aimed = deeds.filter((effect) => recipientOf(effect) === "targets");
  // A lasting Power that also serves its user can be begun with nobody to aim at.
  const servesUser = system.duration !== "instant" && deeds.length < system.effects.length;
  const isWaived = servesUser && !isRunning(user, power);
  if (aimed.length && !targets.length && !isWaived) throw refusal("EH.Reincarnated.Error.NoTarget", { name });
  if (targets.length > most) throw refusal("EH.Reincarnated.Use.TooMany", { name, most });
  const peace = aimed.some(({ kind }) => kind === "harm") && sourceOfEffect(user, "peace");
  if (peace) throw refusal("EH.Reincarnated.Use.AtPeace", { name: nameOf(user), power: peace });
}

/** The effect with its words, which the user gives if the Power has none. Undefined if the user backs out. */
async function worded(effect: WorkedEffect): Promise<WorkedEffect | undefined> {
  if (effect.text || !hasWords(effect)) return effect;
  const text = await ask(effect.name, say<string>(`EH.Reincarnated.Use.Words.${effect.kind}`));
  if (text && text.length > LONGEST_WORDS)
    throw refusal("EH.Reincarnated.Use.TooLong", { most: LONGEST_WORDS });
  return text ? { ...effect, text } : undefined;
}

/** A question that the Power spells out is put once. The user writes as many others as the amount says. */
const timesOf = ({ kind, text, amount }: WorkedEffect): number =>
  kind === "ask" && !text ? Math.min(MOST_QUESTIONS, amount) : 1;

async function carryOut(user: GameActor, power: HeldPower, deeds: PowerEffect[], targets: GameActor[]) {
  const changes: Change[] = [];
  const prompts: PowerCard["prompts"] = [];
  const allies = isAggressive(deeds) ? [] : targets;
  for (const deed of deeds) {
    const recipients = recipientsOf(deed, user, targets, allies);
    const blank = spoken(worked(deed, power, user), user);
    for (let left = recipients.length && timesOf(blank); left > 0; left--) {
      const effect = await worded(blank);
      if (!effect) return undefined;
      const { kind, text } = effect;
      if (kind === "ask" || kind === "reveal" || kind === "weaken")
        prompts.push(...recipients.map(({ uuid }) => ({ kind, text, target: kind === "ask" ? "" : uuid })));
      else if (needsSheet(effect)) {
        const { chosenChanges, requirePick } = await import("./chosen-deeds.ts");
        if (deed === power.system.effects[0])
          requirePick(
            user,
            deeds.map((each) => worked(each, power, user)),
          );
        const chosen = await chosenChanges(user, effect);
        if (!chosen) return undefined;
        changes.push(...chosen);
      } else {
        const timing = (to: GameActor) => (to === user ? "cost" : "click");
        for (const to of recipients)
          for (const change of changesFrom(effect, to, user.uuid))
            changes.push({ ...change, timing: timing(to) });
      }
    }
  }
  return { changes, prompts };
}

/**
 * What a running Power does when its user chooses, and the mark of its one use in this turn. Only a fight has turns,
 * so outside one there is no limit.
 */
function chosenUse(user: GameActor, power: HeldPower): { deeds: PowerEffect[]; costs: Change[] } {
  const { id, name } = power;
  const { combat } = game;
  const [deeds, unlimited] = [deedsOf(power, "will", "ownTurn"), deedsOf(power, "will")];
  const isFighting = combat?.started && combat.combatants.some(({ actor }) => actor?.uuid === user.uuid);
  if (!isFighting || deeds.length === unlimited.length) return { deeds, costs: [] };
  const { round } = combat;
  const isOwnTurn = combat.combatant?.actor?.uuid === user.uuid;
  if (isOwnTurn && stateIn(user.system).usedIn[id] !== round)
    return { deeds, costs: [useThisTurn.on(user.uuid, { id, name, round })] };
  if (unlimited.length) return { deeds: unlimited, costs: [] };
  throw isOwnTurn
    ? refusal("EH.Reincarnated.Turn.UsedAlready", { name })
    : refusal("EH.Reincarnated.Turn.NotOwn", { name: nameOf(user), power: name });
}

/** Begins a Power, or does what a running one does at will. Undefined if the user backs out. */
export async function powerPlan(
  user: GameActor,
  power: HeldPower,
  aimedAt: GameActor[],
): Promise<Plan | undefined> {
  const { id, name: title, img, system } = power;
  const describes = itemById(user, id);
  const description = describes ? system.description : paragraph(system.description);
  // The changes below tell the effects of a Power that has its own words for them.
  const isTold = system.description && deedsOf(power, "use").length === system.effects.length;
  const lines = [powerFacts(isTold ? { ...system, effects: [] } : system, essenceOfBeing(user))];
  const notice = { title, img, description, describes, lines };
  const isBegun = isRunning(user, power);
  const { deeds, costs } = isBegun ? chosenUse(user, power) : { deeds: deedsOf(power, "use"), costs: [] };
  if (isBegun && !deeds.length) return noticePlan(user, notice);

  const price = priceOf(user, isBegun ? [] : [power]);
  const obstacle = obstacleToPower(user, power) ?? price.shortfall;
  if (obstacle) throw obstacle;
  const targets = deeds.some((deed) => recipientOf(deed) !== "self") ? aimedAt.filter(isBeing) : [];
  requireTargets(user, power, deeds, targets);
  const banished = banishedBy(power, aimedAt);
  if (system.banishes && !banished.length)
    throw refusal("EH.Sorcery.Reincarnated.NoSpirit", { spell: title });

  const unmoved = targets.filter((target) => resists(target, user, power));
  const reached = targets.filter((target) => !unmoved.includes(target));
  const done = await carryOut(user, power, deeds, reached);
  if (!done) return undefined;
  const names = unmoved.filter((target) => !isConcealed(target)).map(nameOf);
  if (names.length) lines.push(say("EH.Reincarnated.Use.Resisted", { names: listed(names) }));
  if (!isBegun && stateIn(user.system).used[id]) lines.push(say("EH.Reincarnated.Power.ByStrife"));
  const action = system.activation === "simple" && !isBegun ? actionCosts(user) : [];
  const plan = noticePlan(user, {
    ...notice,
    changes: [...price.changes, ...costs, ...action, ...done.changes, ...banishments(banished)],
  });
  const { prompts } = done;
  if (!prompts.length) return plan;
  const asked = [...new Set(prompts.flatMap(({ target }) => target || []))];
  return { ...plan, type: "reincarnated-use", targets: asked, system: { ...plan.system, prompts } };
}
