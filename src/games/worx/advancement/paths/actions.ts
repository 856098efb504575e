import { factLine, say } from "../../../../documents/language.ts";
import type { Change } from "../../../../rolls/change.ts";
import { makeChanges } from "../../../../rolls/intents.ts";
import { announce } from "../../../../rolls/notice.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import type { Actions, Page } from "../../../../ui/view.ts";
import { sustain } from "../../changes/paths.ts";
import * as kinds from "../../changes/purchases.ts";
import { heldPaths, keyOf } from "../../changes/purchases.ts";
import type { Exalt } from "../../models/exalt.ts";
import { progressIn, stepsOf } from "../../rules/character.ts";
import { motesFor, usableSteps } from "../../rules/techniques.ts";
import { shopActions } from "../offers.ts";
import { choose, shopFor } from "../shop.ts";
import { tagsOf } from "./rank-summary.ts";

/** Makes a choice about one path, under that path's name. */
async function chooseFor(page: Page<Exalt>, path: string, change: Change): Promise<void> {
  const { items } = await shopFor(page.subject);
  await choose(page, items.get(path)?.name ?? path, change);
}

/** A ticked box covers its rank and those before it; clearing it leaves only those before. */
const upTo = (rank: string | undefined, isTicked: string | undefined) => Number(rank) - (isTicked ? 0 : 1);

const imageOf = (actor: Exalt, key: string) => heldPaths(actor).find((item) => keyOf(item) === key)?.img;

export const pathActions: Actions<Exalt> = {
  ...shopActions,

  async showRank({ subject }, { path: key = "", rank }) {
    const { character, items } = await shopFor(subject);
    const item = items.get(key);
    const step = item && stepsOf(item.system.discipline)[Number(rank) - 1];
    if (!step) return;
    const tags = tagsOf(step, motesFor(step, progressIn(character, key).forced));
    const source = say("EH.Ledger.Point", { name: item.name, rating: step.number });
    const lines = [factLine(source, ...tags), step.rank.text];
    await announce(subject, { title: step.rank.name, img: item.img, lines });
  },

  async useRank({ subject }, { stepId, waived, summons }) {
    const step = usableSteps(subject.system).find(({ id }) => id === stepId);
    if (!step) return;
    const { useRank } = await import("./use.ts");
    await useRank(subject, step, { img: imageOf(subject, step.path.key), waived, summons });
  },

  endRank: ({ subject }, { path = "", stepId = "", name = "" }) =>
    announce(subject, {
      title: name,
      img: imageOf(subject, path),
      changes: [sustain.on(subject.uuid, { step: stepId, name, on: false })],
    }),

  initiate: (page, { path = "", rank, value }) =>
    chooseFor(page, path, kinds.initiate.on(page.subject.uuid, { path, rank: upTo(rank, value) })),

  chooseAspect: (page, { path = "", rank, value }) =>
    chooseFor(
      page,
      path,
      kinds.chooseAspect.on(page.subject.uuid, { path, rank: Number(rank), element: value }),
    ),

  forceLearn: (page, { path = "", value }) =>
    chooseFor(page, path, kinds.forceLearn.on(page.subject.uuid, { path, on: Boolean(value) })),

  makePrimary: (page, { path = "" }) =>
    chooseFor(page, path, kinds.makePrimary.on(page.subject.uuid, { path })),

  async forgetPath({ subject }, { path }) {
    const name = heldPaths(subject).find((held) => keyOf(held) === path)?.name;
    if (name && (await confirm(say("EH.Sheet.Delete", { name }), say("EH.Sheet.DeleteWarning", { name }))))
      await makeChanges(name, [kinds.forgetPath.on(subject.uuid, { path, name })]);
  },

  retrofit: ({ subject, state: { lowered, raised } }) =>
    makeChanges(say("EH.Worx.Path.Retrofit"), [kinds.retrofit.on(subject.uuid, { lowered, raised })]),

  undoRetrofits: ({ subject }) =>
    makeChanges(say("EH.Worx.Path.Retrofit"), [kinds.endRetrofits.on(subject.uuid)]),
};
