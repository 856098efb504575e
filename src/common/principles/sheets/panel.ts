import template from "#templates/common/principles/panel.hbs";
import { poolOdds } from "../../../dice/pools.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { isCharacter, type GameActor, type GameItem } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { announce } from "../../../rolls/notice.ts";
import { paragraph } from "../../../ui/rich-text.ts";
import type { Actions } from "../../../ui/view.ts";
import type { HoldingActor } from "../../holder/models/state.ts";
import { rowOf, type HolderPage } from "../../holder/rows.ts";
import { lower } from "../changes.ts";
import { CHANNEL_CHIP, principlesInPlay } from "../chips.ts";
import { principlesOf, virtueOf } from "../models/held.ts";
import { compels, endsWithScene, isEroding, STARTING_PRINCIPLES, VIRTUES } from "../rules/principles.ts";
import { principleFacts } from "./facts.ts";

type InPlay = ReturnType<typeof principlesInPlay>[number];

export const SURVIVE_ICON = iconPath("heart-beats", "white");

/** Survive, the Principle that everyone has, may have no item behind it. This is its row then. */
const surviveRow = ({ state, editing }: HolderPage, { id, name }: InPlay) => ({
  id,
  name,
  editing,
  img: SURVIVE_ICON,
  isOpen: Boolean(state[`holding.${id}`]),
  description: paragraph(say("EH.Principle.SurviveText")),
});

async function principleRow(page: HolderPage, principle: InPlay, composure: number) {
  const { item, id, rating, left, isSilenced, isStirred, suppressed, survival } = principle;
  const { rollsPrinciples } = page.subject.system.bearer.treatment;
  return {
    ...(item ? await rowOf(page, item) : surviveRow(page, principle)),
    rating,
    rollsPrinciples,
    suppressed,
    used: page.subject.system.holdings.channels[id] ?? 0,
    mayRate: page.editing && !survival,
    mayKeep: endsWithScene(principle),
    mayDefy: rollsPrinciples && (compels(rating) || isStirred) && !isSilenced,
    mayChannel: rollsPrinciples && principle.mayChannel,
    mayLower: game.user.isGM && !survival && rating > 1 && isEroding(suppressed),
    chip: { id: CHANNEL_CHIP, value: JSON.stringify(id) },
    chance: poolOdds({ dice: Math.max(0, rating - composure), difficulty: 1 }).success,
    facts: factLine(
      principleFacts(principle),
      left < rating && say("EH.Principle.Fact.Channels", { left, rating }),
      isStirred && say("EH.Principle.Fact.Stirred"),
      isSilenced && say("EH.Principle.Fact.Silenced"),
      suppressed && say("EH.Principle.Fact.Suppressions", { count: suppressed }),
    ),
  };
}

/** `composure` is the number of dice that the armed Style takes off a degeneration roll. */
export async function renderPrinciples(page: HolderPage, composure: number): Promise<string> {
  const actor = page.subject;
  const principles = principlesInPlay(actor);
  if (!principles.length && !page.editing) return "";
  const { rollsPrinciples } = actor.system.bearer.treatment;
  const count = principles.filter((principle) => !principle.survival && !endsWithScene(principle)).length;
  const virtues = VIRTUES.map(
    (virtue) => `${say(`EH.Principle.Virtue.${virtue}`)} ${virtueOf(actor, virtue)}`,
  );
  return template({
    rows: await Promise.all(principles.map((principle) => principleRow(page, principle, composure))),
    editing: page.editing,
    rollsPrinciples,
    advice:
      rollsPrinciples &&
      isCharacter(actor) &&
      page.editing &&
      say("EH.Principle.Advice", { count, ...STARTING_PRINCIPLES }),
    virtues: rollsPrinciples && principles.some(({ virtue }) => virtue) && factLine(...virtues),
  });
}

/** Refuses a second Survive Principle. `item` is the one that would become it. */
export function requireOneSurvival(actor: GameActor, item: GameItem): void {
  const other = principlesOf(actor).find((held) => held.survival && held.item && held.item !== item);
  if (other) throw refusal("EH.Principle.Error.SurvivesOnce", { name: other.name });
}

export const principleAt = (page: HolderPage, id: string | undefined) =>
  principlesOf(page.subject).find((held) => held.id === id);

export const principleActions: Actions<HoldingActor> = {
  async lowerPrinciple(page, { itemId }) {
    const { item } = principleAt(page, itemId) ?? {};
    if (!item) return;
    const { id, name, img } = item;
    await announce(page.subject, { title: name, img, changes: [lower.on(page.subject.uuid, { id, name })] });
  },

  instilPrinciple: async (page) => (await import("./instil.ts")).openInstil(page.subject),
};
