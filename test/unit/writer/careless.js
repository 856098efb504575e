/** Users who click at random, for the simulation and the property tests. */
import { actorsOn } from "./support.js";

export function seeded(seed) {
  let state = seed * 7919 + 13;
  const draw = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return { draw, among: (list) => list[Math.floor(draw() * list.length)] };
}

const enabled = (view, selector) => view.all(selector).filter((control) => !control.closest("[disabled]"));

/** A dialog is dismissed, so the GM never allows a broken rule or forces an undo. */
export async function dismissDialogs(tab) {
  const { instances, api } = tab.window.foundry.applications;
  for (const app of [...instances.values()]) if (app instanceof api.DialogV2) await tab.finish(app.close());
}

export const CARD_CONTROLS = '[data-do]:not([data-do="local"], [data-do="rulebook"])';

const SHEET_CONTROLS = {
  roll: '[data-do="roll"]',
  chip: '[data-do="armChip"], [data-do="stepChip"]',
  tab: '[role="tab"]',
  track: '.eh-body [data-do="set"], .eh-tracks [data-do]',
};

/** Picks a control without pressing it, so that several users can then press theirs at the same moment. */
export async function chooseControl(tab, sheet, kind, { among }) {
  if (kind !== "card") return among(enabled(sheet, SHEET_CONTROLS[kind]));
  const controls = [];
  for (const message of tab.messages.slice(-5))
    controls.push(...enabled(await tab.card(message), CARD_CONTROLS));
  return among(controls);
}

/** Each standing change, newest first, with the actor that it is on. */
export const appliedOn = (tab) =>
  actorsOn(tab).flatMap((actor) =>
    tab
      .module("rolls/receipts.ts")
      .ownReceipts(actor)
      .reverse()
      .filter(
        ({ state, claim, source, partners }) =>
          state === "applied" && !claim && (partners.length || tab.game.messages.has(source)),
      ),
  );

/** Undoes all that can be undone without force. A change that was applied late is in the way of newer cards at first. */
export async function undoEverything(gm) {
  const { changesOf, findCard } = gm.module("rolls/card.ts");
  const { signatureOf } = gm.module("rolls/change.ts");
  const refusals = new Set();
  for (let before = Infinity; appliedOn(gm).length < before;) {
    before = appliedOn(gm).length;
    refusals.clear();
    for (const { actor, source, id, partners } of appliedOn(gm)) {
      const changes = partners.length ? [] : await changesOf(findCard(source));
      const seen = changes.filter((change) => change.id === id).map(signatureOf);
      const intent = partners.length
        ? { op: "reverse", actor, source, to: "undone" }
        : { op: "undo", message: source, seen };
      await gm.finish(
        gm
          .module("rolls/queue.ts")
          .request({ ...intent, key: gm.window.foundry.utils.randomID() })
          .catch(({ message }) => refusals.add(message)),
      );
    }
  }
  return [...refusals];
}
