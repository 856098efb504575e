/** The guided builder. It writes to the character as it goes, so closing it or reloading loses nothing. */
import hintTemplate from "#templates/games/second/builder/hint.hbs";
import summary from "#templates/games/second/builder/summary.hbs";
import { finishBuilder } from "../../../common/buying/finish.ts";
import { holdingActions, holdingDrop } from "../../../common/holdings/panel.ts";
import { recordAward } from "../../../common/ledger/rules/ledger.ts";
import { STARTING_PRINCIPLES } from "../../../common/principles/rules/principles.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../../documents/models.ts";
import { addItems, copyOf, revise, write } from "../../../documents/writes.ts";
import { renderBuilder, type BuilderStep } from "../../../ui/builder.ts";
import type { ActionData, Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { charmsOf } from "../models/items.ts";
import { UNWANTED } from "../rules/trades.ts";
import { editBudget } from "./budgets.ts";
import { adviceOn, violationsByStep, tallyOf, type Tally } from "./review.ts";

export type BuilderPage = (page: Page<Exalt>, tally: Tally) => string | Promise<string>;

/** The builder shows the sheet's own panels, so the sheet supplies its pages and their controls. */
export interface BuilderParts extends Pick<View<Exalt>, "actions" | "drop"> {
  pages: Record<string, BuilderPage>;
}

function stepsOf({ pages }: BuilderParts, page: Page<Exalt>, tally: Tally): BuilderStep[] {
  const { kind, hasForms } = page.subject.system;
  const violations = violationsByStep(page.subject, tally);
  const hasCharms = kind !== "mortal" || Boolean(violations.charms?.length);
  const hint = (id: string) =>
    hintTemplate({
      hint: say(`EH.Second.Builder.Hint.${id === "attributes" && kind === "lunar" ? "lunarAttributes" : id}`),
      advice: adviceOn(id, tally),
    });
  return Object.entries(pages)
    .filter(([id]) => (id !== "forms" || hasForms) && (id !== "charms" || hasCharms))
    .map(([id, render]) => ({
      id,
      label: say(`EH.Second.Builder.Step.${id}`),
      problems: violations[id] ?? [],
      isPending: adviceOn(id, tally).length > 0,
      render: async () => hint(id) + (await render(page, tally)),
    }));
}

function summaryOf({ accounts, budget, styleDots, principles, bonusLeft }: Tally): string {
  const { min, max } = STARTING_PRINCIPLES;
  const row = (id: string, taken: number, allowed: number | string, bonus = 0) => ({
    label: say(`EH.Second.Builder.Account.${id}`),
    text: `${taken}/${allowed}`,
    bonus,
  });
  const budgeted = Object.entries(accounts).flatMap(([id, { allowed, left, bonus }]) =>
    bonus || (allowed && id !== "essence" && id !== "willpower")
      ? row(id, allowed - left, allowed, bonus)
      : [],
  );
  return summary({
    bonusLeft,
    isOver: bonusLeft < 0,
    rows: [
      ...budgeted,
      row("styles", styleDots, budget.styles),
      row("principles", principles, `${min}–${max}`),
    ],
  });
}

async function take(
  parts: BuilderParts,
  page: Page<Exalt>,
  item: GameItem | GameActor | undefined,
  data: ActionData,
) {
  if (!(item instanceof Item) || item.actor === page.subject) return false;
  if (!(await parts.drop?.(page, item, data)) && !(await holdingDrop(page, item, data)))
    await addItems(page.subject, [copyOf(item)]);
  return true;
}

/** Finishing again replaces the award, so a refused finish leaves nothing extra behind. */
function awardUnplaced(actor: Exalt): Promise<void> {
  const amount = actor.system.tradesDots ? tallyOf(actor).unplaced : 0;
  return revise(actor, ({ ledger, built }: ExaltData) => {
    if (built) return;
    if (amount)
      recordAward(ledger, UNWANTED, { amount, reason: say("EH.Second.Trade.Unplaced"), at: Date.now() });
    else delete ledger[UNWANTED];
  });
}

const viewOf = (parts: BuilderParts): View<Exalt> => ({
  render(page) {
    page.state.editing = "on";
    const tally = tallyOf(page.subject);
    const { accent, built: isBuilt } = page.subject.system;
    return renderBuilder(page, {
      accent,
      isBuilt,
      steps: stepsOf(parts, page, tally),
      summary: summaryOf(tally),
    });
  },

  actions: {
    ...holdingActions,
    ...parts.actions,

    take: async (page, { offer = "" }) => take(parts, page, await findItem(offer.replace("item:", "")), {}),

    editBudget: ({ subject }, { budget = "", value }) =>
      editBudget(subject.system.kind, { [budget]: Number(value) }),

    async addPrinciple({ subject, state }) {
      const name = state.principle?.trim();
      if (!name) throw refusal("EH.Second.Builder.NoPrinciple");
      state.principle = "";
      await addItems(subject, [{ name, type: "principle" }]);
    },

    async finish(page, data) {
      const { subject } = page;
      const discovered = charmsOf(subject).filter(
        ({ system }) => subject.system.kind === "lunar" && !system.origin,
      );
      await Promise.all(discovered.map((charm) => write(charm, { "system.origin": "discovery" })));
      await awardUnplaced(subject);
      await finishBuilder(page, data, stepsOf(parts, page, tallyOf(subject)));
    },
  },

  drop: (page, item, data) => take(parts, page, item, data),
});

export const openBuilder = (actor: Exalt, parts: BuilderParts): Promise<void> =>
  openWindow({
    id: `second-builder-${actor.uuid}`,
    title: say("EH.Second.Builder.Title", { name: actor.name }),
    size: { width: 1000, height: 760 },
    subject: actor,
    view: viewOf(parts),
  });
