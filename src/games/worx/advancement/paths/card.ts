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
import { groupName } from "../../words.ts";
import { pointOffer } from "../offers.ts";
import { isBuilding, withBegunPaths, type Shop } from "../shop.ts";
import { explainedTags } from "./rank-summary.ts";
import { summonsFor } from "./summons.ts";

/** What it takes to get from the ranks owned up to a step. */
function purchaseOf(page: Page<Exalt>, shop: Shop, { path, number, rank }: PathStep) {
  const { id, price, violations, shortfall } = pointOffer(shop, { of: "path", key: path.key }, number);
  const isNext = number === progressIn(shop.character, path.key).ranks + 1;
  const mayBreakRules = game.user.isGM || isBuilding(page);
  return {
    id,
    label: say(isNext ? "EH.Worx.Path.Buy" : "EH.Worx.Path.BuyUpTo", { price, number }),
    violations,
    isOffered: !rank.unwritten && (!violations.length || mayBreakRules),
    mayAsk: !rank.unwritten && !mayBreakRules && Boolean(violations.length || shortfall),
  };
}

/** The GM's box for a rank that needs an initiation, a teacher or a reason in the story. */
function initiationOf(character: Character, step: PathStep) {
  const progress = progressIn(character, step.path.key);
  const paths = { ...character.paths, [step.path.key]: { ...progress, initiated: 0 } };
  const { violations } = accessTo({ ...character, paths }, step);
  const isNeeded = violations.some(({ key }) => STORY_VIOLATIONS.includes(key));
  return isNeeded && { isOn: progress.initiated >= step.number };
}

function usesOf(actor: Exalt, character: Character, step: UsableStep) {
  const { id, rank, motes, lentBy } = step;
  const isScene = rank.duration === "scene";
  const isRunning = Boolean(character.sustained[id]);
  const place = placeOfUse(rank.roll);
  const isDirect = place === "sheet";
  const isArmed = !isScene && !isDirect && rank.roll.effects.length > 0;
  const isUsed =
    !isRunning && !isArmed && (isScene || isDirect || motes > 0 || rank.regains > 0 || lentBy === "curse");
  return {
    isRunning,
    where: isArmed && say(`EH.Worx.Path.Where.${place}`),
    use: isUsed && say(isScene ? "EH.Worx.Path.Begin" : "EH.Worx.Path.Use"),
    mayWaive: isUsed && motes > 0 && canWaiveMotes(character),
    lent: lentBy && say(`EH.Worx.Path.Lent.${lentBy}`),
    summons: summonsFor(actor, step),
  };
}

function detailOf(page: Page<Exalt>, shop: Shop, step: PathStep) {
  const { character } = shop;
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
    tags: explainedTags(step, usable?.motes ?? motesFor(step, forced)),
    purchase: !isOwned && purchaseOf(page, shop, step),
    initiation: page.editable && game.user.isGM && initiationOf(character, step),
    refundTo: isOwned && (page.editing || isBuilding(page)) && { rating: number - 1 },
    uses: usable && !isBuilding(page) && usesOf(page.subject, character, usable),
    aspect: isOwned &&
      choosesAspect && { value: aspects[number], options: optionsOf(ELEMENTS, "EH.Worx.Caste") },
  };
}

function railOf(character: Character, path: Discipline, open: number) {
  const { ranks } = progressIn(character, path.key);
  const working = commitmentTo(character, path);
  const buyer = ranks ? withBegunPaths(character) : character;
  return stepsOf(path).map(({ number, rank }) => {
    const { price, violations } =
      number > ranks ? offerFor(buyer, { of: "path", key: path.key }, number) : { price: 0, violations: [] };
    const unowned = violations.length ? "locked" : number === ranks + 1 ? "next" : "later";
    const state = number <= working ? "owned" : number <= ranks ? "dormant" : unowned;
    const note = number > ranks && !rank.unwritten ? say("EH.Ledger.Xp", { amount: price }) : "";
    const stateName = say(`EH.Worx.Path.State.${state}`);
    return { number, name: rank.name, state, stateName, note, isOpen: number === open };
  });
}

export function renderPath(page: Page<Exalt>, shop: Shop, path: Discipline): string {
  const { character, items } = shop;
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
    nextViolations: !step && next && purchaseOf(page, shop, next).violations,
    step: step && detailOf(page, shop, step),
  });
}
