/** One path as a rail of steps, with the chosen step opened beneath it. */
import template from "#templates/games/worx/advancement/paths/card.hbs";
import { say, signed } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { Page } from "../../../../ui/view.ts";
import type { Exalt } from "../../models/exalt.ts";
import { accessTo, STORY_VIOLATIONS } from "../../rules/access.ts";
import { ELEMENTS } from "../../rules/castes.ts";
import { commitmentTo, progressIn, stepsOf, type Character, type PathStep } from "../../rules/character.ts";
import { curseOf } from "../../rules/curse.ts";
import type { Discipline } from "../../rules/discipline.ts";
import { idOf, offerFor } from "../../rules/prices.ts";
import { placeOfUse } from "../../rules/roll-effect.ts";
import { canWaiveMotes, motesFor, usableSteps, type UsableStep } from "../../rules/techniques.ts";
import { groupName, violationText } from "../../words.ts";
import { isBuilding, type Shop } from "../shop.ts";
import { tagsOf } from "./rank-summary.ts";
import { summonsFor } from "./summons.ts";

/** What it takes to get from the ranks owned up to a step. */
function purchaseOf(page: Page<Exalt>, character: Character, { path, number, rank }: PathStep) {
  const trait = { of: "path", key: path.key } as const;
  const ahead = stepsOf(path).slice(progressIn(character, path.key).ranks, number);
  const offers = ahead.map((step) => offerFor(character, trait, step.number));
  const violations = offers.flatMap((offer) => offer.violations);
  const price = offers.reduce((sum, offer) => sum + offer.price, 0);
  const key = ahead.length > 1 ? "EH.Worx.Path.BuyUpTo" : "EH.Worx.Path.Buy";
  return {
    label: say(key, { price, number }),
    violations: [...new Set(violations.map(violationText))],
    isOffered: !rank.unwritten && (!violations.length || game.user.isGM || isBuilding(page)),
  };
}

/** The GM's boxes for a rank: its initiation, and leave to buy it against the rules. */
function leaveFor(character: Character, step: PathStep) {
  const { path, number } = step;
  const progress = progressIn(character, path.key);
  const uninitiated = {
    ...character,
    paths: { ...character.paths, [path.key]: { ...progress, initiated: 0 } },
  };
  const { violations } = accessTo(uninitiated, step);
  const story = violations.find(({ key }) => STORY_VIOLATIONS.includes(key));
  const isAllowed = (character.allowed[idOf({ of: "path", key: path.key })] ?? 0) >= number;
  const isBarred = violations.some((violation) => violation !== story) && !step.rank.unwritten;
  return [
    story && { action: "initiate", label: say("EH.Worx.Path.Initiated"), isOn: progress.initiated >= number },
    isBarred && { action: "allowRank", label: say("EH.Worx.Path.Allowed"), isOn: isAllowed },
  ].filter(Boolean);
}

function usesOf(actor: Exalt, character: Character, step: UsableStep) {
  const { id, rank, motes, lentBy } = step;
  const isScene = rank.duration === "scene";
  const isRunning = Boolean(character.sustained[id]);
  const isArmed = !isScene && rank.roll.effects.length > 0;
  const isUsed = !isRunning && !isArmed && (isScene || motes > 0 || rank.regains > 0 || lentBy === "curse");
  return {
    isRunning,
    where: isArmed && say(`EH.Worx.Path.Where.${placeOfUse(rank.roll)}`),
    use: isUsed && say(isScene ? "EH.Worx.Path.Begin" : "EH.Worx.Path.Use"),
    mayWaive: isUsed && motes > 0 && canWaiveMotes(character),
    lent: lentBy && say(`EH.Worx.Path.Lent.${lentBy}`),
    summons: summonsFor(actor, step),
  };
}

function detailOf(page: Page<Exalt>, character: Character, step: PathStep) {
  const { path, number, rank } = step;
  const { ranks, forced, aspects } = progressIn(character, path.key);
  const isOwned = number <= ranks;
  const usable = usableSteps({ ...character, disciplines: [path] }).find(({ id }) => id === step.id);
  const choosesAspect = rank.grants.some(
    ({ kind, options }) => kind === "aspect" && options.includes("chosen"),
  );
  return {
    ...rank,
    id: step.id,
    number,
    tags: tagsOf(step, usable?.motes ?? motesFor(step, forced)),
    purchase: !isOwned && purchaseOf(page, character, step),
    leave: page.editable && game.user.isGM && (!isOwned || isBuilding(page)) && leaveFor(character, step),
    refundTo: isOwned && (page.editing || isBuilding(page)) && { rating: number - 1 },
    uses: usable && !isBuilding(page) && usesOf(page.subject, character, usable),
    aspect: isOwned &&
      choosesAspect && { value: aspects[number], options: optionsOf(ELEMENTS, "EH.Worx.Caste") },
  };
}

function railOf(character: Character, path: Discipline, open: number) {
  const { ranks } = progressIn(character, path.key);
  const working = commitmentTo(character, path);
  return stepsOf(path).map(({ number, rank }) => {
    const { price, violations } = offerFor(character, { of: "path", key: path.key }, number);
    const unowned = violations.length ? "locked" : number === ranks + 1 ? "next" : "later";
    const state = number <= working ? "owned" : number <= ranks ? "dormant" : unowned;
    const note = number > ranks && !rank.unwritten ? say("EH.Ledger.Xp", { amount: price }) : "";
    const stateName = say(`EH.Worx.Path.State.${state}`);
    return { number, name: rank.name, state, stateName, note, isOpen: number === open };
  });
}

export function renderPath(page: Page<Exalt>, { character, items }: Shop, path: Discipline): string {
  const { key, group } = path;
  const item = items.get(key);
  const { ranks, forced, shift } = progressIn(character, key);
  const steps = stepsOf(path);
  const next = steps[ranks];
  // Outside the builder, an owned path shows no rank's details until one is clicked.
  const isAtRest = ranks > 0 && steps.length > 1 && !isBuilding(page);
  const step =
    steps[Number(page.state[`step-${key}`]) - 1] ?? (isAtRest ? undefined : (next ?? steps.at(-1)));
  const mayChoose = page.editing || isBuilding(page);
  const isVirtue = group === "virtue" && ranks > 0;
  const isPrimary = isVirtue && character.primaryVirtue === key;
  const mayForce = group === "esoteric" || group === "terrestrial";
  return template({
    key,
    name: path.name,
    img: item?.img,
    uuid: item?.uuid,
    field: idOf({ of: "path", key }),
    kind: groupName(path),
    marks: [
      isPrimary && say("EH.Worx.Path.Primary"),
      isVirtue && curseOf(character).isBroken && say("EH.Worx.Path.Silenced"),
      forced && ranks > 0 && !mayChoose && say("EH.Worx.Path.Forced"),
      shift !== 0 && say("EH.Worx.Path.Shifted", { amount: signed(shift) }),
    ].filter(Boolean),
    mayLead: isVirtue && !isPrimary && mayChoose,
    force: mayForce && page.editable && (mayChoose || !ranks) && { isOn: forced },
    mayForget: item?.parent === page.subject && !ranks && page.editable,
    rail: steps.length > 1 && railOf(character, path, step?.number ?? 0),
    isOwned: ranks > 0,
    nextViolations: !step && next && purchaseOf(page, character, next).violations,
    step: step && detailOf(page, character, step),
  });
}
