/** The builder edits the Exalt itself, so it can be left at any point and resumed. */
import { builderBuyActions } from "../../../common/buying/browser.ts";
import { finishBuilder } from "../../../common/buying/finish.ts";
import { wearEmblem } from "../../../common/emblems.ts";
import { say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { tokenPath } from "../../../documents/system-id.ts";
import { oneAtATime } from "../../../documents/one-at-a-time.ts";
import { addItems, copyOf, removeItems, revise } from "../../../documents/writes.ts";
import { renderBuilder } from "../../../ui/builder.ts";
import type { Actions, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { gearActions } from "../advancement/gear.ts";
import { meritActions, reviseMerit } from "../advancement/merits.ts";
import { meritCatalogue, requireNew } from "../advancement/offers.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { ExaltationItem } from "../models/items.ts";
import { deal, groupsOf, setTraitDots, SUGGESTED, type Group } from "../rules/creation.ts";
import type { Trait } from "../rules/traits.ts";
import { adopt, recountBudgets, reviseCharacter } from "./choices.ts";
import { renderBudgets, stepsOf } from "./steps.ts";

const EMBLEMS = [
  tokenPath("sun"),
  tokenPath("eclipse", "blood"),
  tokenPath("moon", "silver"),
  tokenPath("night-sky", "violet"),
  tokenPath("dragon-head", "red"),
  tokenPath("daemon-skull", "brass"),
  tokenPath("sands-of-time", "black"),
];

/** Gives the suggested ratings to the merits that are held, and adds merits from the catalogue for any left over. */
async function suggestMerits(exalt: Exalt): Promise<void> {
  const held = exalt.system.heldMerits.map(({ item }) => item);
  const common = (await meritCatalogue()).filter(({ name }) => !held.some((item) => item.name === name));
  const left = [...held, ...common];
  for (const rating of SUGGESTED.merits) {
    const index = left.findIndex(
      (item) => item.system.lowest <= (held.includes(item) ? rating : 1) && rating <= item.system.highest,
    );
    const [found] = index < 0 ? [] : left.splice(index, 1);
    const [merit] = found && !held.includes(found) ? await addItems(exalt, [copyOf(found)]) : [found];
    if (merit) await reviseMerit(exalt, merit.id, { rating });
  }
}

const onTrait =
  (change: (draft: ExaltData, trait: Trait, value: string) => void): Actions<Exalt>[string] =>
  ({ subject }, { trait: id, value = "" }) =>
    reviseCharacter(subject, (draft, { traits }) => {
      const trait = traits.find((each) => each.id === id);
      if (trait) change(draft, trait, value);
    });

const actions: Actions<Exalt> = {
  ...builderBuyActions,
  ...gearActions,
  ...meritActions,

  async adopt({ subject }, { uuid }) {
    const item = await findItem(uuid);
    if (has(item, ExaltationItem)) await adopt(subject, item);
  },

  chooseCaste: ({ subject }, { value = "" }) =>
    revise(subject, (draft: ExaltData) => void (draft.caste = value)),
  grant: ({ subject }, { value = "" }) => revise(subject, (draft: ExaltData) => void (draft.granted = value)),

  setIntimacy: ({ subject }, { prompt = "", value: text = "" }) =>
    revise(
      subject,
      (draft: ExaltData) => void (draft.intimacies[prompt] = { text, isMinor: false, isFleeting: false }),
    ),

  borrowCurse: ({ subject }, { index }) =>
    revise(
      subject,
      ({ curse }: ExaltData) =>
        void Object.assign(curse, subject.system.exaltation?.system.curseIdeas[Number(index)]),
    ),

  favor: onTrait((draft, { id }, value) => {
    draft.favored = [...draft.favored.filter((other) => other !== id), ...(value ? [id] : [])];
  }),
  setDots: onTrait((draft, trait, value) => setTraitDots(draft, trait, Number(value))),
  sellDot: onTrait((draft, trait) =>
    setTraitDots(draft, trait, trait.dots, Math.max(0, trait.rating - trait.dots - 1)),
  ),
  sellSpecialty: onTrait((draft, { id }, value) => {
    draft.extraSpecialties[id] = draft.extraSpecialties[id]?.filter((name) => name !== value) ?? [];
  }),

  suggest: ({ subject }, data) =>
    reviseCharacter(subject, (draft, character) => {
      const group = data.group as Group;
      deal(draft, groupsOf(character)[group], SUGGESTED[group]);
    }),
  suggestMerits: ({ subject }) => suggestMerits(subject),

  async take({ subject }, { offer: uuid }) {
    const item = await findItem(uuid);
    if (!item) return;
    requireNew(subject, item);
    await addItems(subject, [copyOf(item)]);
  },

  giveBack: ({ subject }, { itemId = "" }) => removeItems(subject, [itemId]),

  async finish(page, data) {
    await recountBudgets(page.subject);
    await wearEmblem(page.subject, page.subject.system.exaltation, EMBLEMS);
    await finishBuilder(page, data, stepsOf(page));
  },
};

const inTurn = oneAtATime();

/** The builder writes directly, so each click waits until the last has been stored and the budgets worked out. */
const thenRecounting =
  (action: Actions<Exalt>[string]): Actions<Exalt>[string] =>
  (page, data) =>
    inTurn(page.subject.uuid, async () => {
      await action(page, data);
      await recountBudgets(page.subject);
    });

const view: View<Exalt> = {
  async render(page) {
    const { subject: exalt } = page;
    return renderBuilder(page, {
      steps: stepsOf(page),
      isBuilt: exalt.system.isBuilt,
      accent: exalt.system.accent,
      summary: renderBudgets(exalt),
    });
  },
  actions: Object.fromEntries(
    Object.entries(actions).map(([name, action]) => [name, thenRecounting(action)]),
  ),
};

export async function openBuilder(exalt: Exalt): Promise<void> {
  await recountBudgets(exalt);
  await openWindow({
    id: `builder-${exalt.uuid}`,
    title: say("EH.Reincarnated.Builder.Title"),
    size: { width: 880, height: 720 },
    subject: exalt,
    view,
  });
}
