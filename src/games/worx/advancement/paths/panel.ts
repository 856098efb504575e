import template from "#templates/games/worx/advancement/paths/panel.hbs";
import shelfTemplate from "#templates/games/worx/advancement/paths/shelf.hbs";
import { renderBrowser } from "../../../../common/buying/browser.ts";
import { refusal, say } from "../../../../documents/language.ts";
import { has, type GameActor, type GameItem } from "../../../../documents/models.ts";
import { makeChanges } from "../../../../rolls/intents.ts";
import { targetsOf } from "../../../../rolls/targets.ts";
import { targetActions, targetSelect } from "../../../../rolls/tray-panel.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import { mayListActors } from "../../../../ui/long-lists.ts";
import type { Page } from "../../../../ui/view.ts";
import { heldPaths, keyOf, takePath } from "../../changes/purchases.ts";
import { DisciplineModel } from "../../models/discipline.ts";
import type { Exalt } from "../../models/exalt.ts";
import type { Panel } from "../../rolling/panel.ts";
import { progressIn, type Character } from "../../rules/character.ts";
import type { Group } from "../../rules/discipline.ts";
import { canShift } from "../../rules/purchases.ts";
import { grantsOf } from "../../rules/vitals.ts";
import { inOrder, pathOffers } from "../offers.ts";
import { renderPurse } from "../purse.ts";
import { shopFor, type Shop } from "../shop.ts";
import { pathActions } from "./actions.ts";
import { renderPath } from "./card.ts";
import { powersAtHand } from "./powers.ts";

/** A step of the builder: the paths of some groups that the character has, above a browser of all their ranks. */
export async function renderShelf(page: Page<Exalt>, shop: Shop, groups: Group[], hint: string) {
  const { character } = shop;
  const owned = inOrder(character.disciplines).filter(
    ({ group, key }) => groups.includes(group) && progressIn(character, key).ranks,
  );
  const offers = () => Promise.resolve(pathOffers(shop, groups));
  return shelfTemplate({
    hint,
    cards: owned.map((path) => renderPath(page, shop, path)),
    browser: await renderBrowser(page, { id: groups.join("-"), offers, isBuilder: true }),
  });
}

function retrofitOf({ state }: Page<Exalt>, character: Character) {
  const isShifted = Object.values(character.paths).some(({ shift }) => shift);
  const options = (by: 1 | -1) =>
    character.disciplines
      .filter(({ key }) => canShift(character, key, by))
      .map(({ key, name }) => ({ id: key, label: name }));
  if (!isShifted && !grantsOf(character, "retrofit").length) return undefined;
  return {
    isShifted,
    lowered: { options: options(-1), value: state.lowered },
    raised: { options: options(1), value: state.raised },
  };
}

async function render(page: Page<Exalt>): Promise<string> {
  const shop = await shopFor(page.subject);
  const { character } = shop;
  const isBrowsing = page.editable && Boolean(page.state.shelf);
  const offers = () => Promise.resolve(pathOffers(shop));
  const held = new Set(heldPaths(page.subject).map(keyOf));
  const own = inOrder(character.disciplines).filter(
    ({ key }) => held.has(key) || progressIn(character, key).ranks,
  );
  return template({
    purse: renderPurse(page, character),
    mayLearn: page.editable,
    browser: isBrowsing && (await renderBrowser(page, { id: "paths", offers })),
    powers: page.editable ? powersAtHand(page.subject) : [],
    target: targetSelect(targetsOf(page.subject), page.subject, mayListActors(page, "target")),
    cards: isBrowsing ? [] : own.map((path) => renderPath(page, shop, path)),
    retrofit: page.editable && retrofitOf(page, character),
  });
}

/** A dropped path arrives without ranks. One that is already there can be replaced, which keeps its ranks. */
async function drop(page: Page<Exalt>, dropped: GameItem | GameActor): Promise<boolean> {
  const { subject } = page;
  if (!(dropped instanceof Item) || !has(dropped, DisciplineModel) || dropped.parent === subject)
    return false;
  if (!page.editable) throw refusal("EH.Error.NotOwner", { name: subject.name });
  const old = heldPaths(subject).find((item) => keyOf(item) === keyOf(dropped));
  const question = old && say("EH.Worx.Path.Replace", { old: old.name, name: dropped.name });
  if (question && !(await confirm(dropped.name, question))) return true;
  const { uuid: source, name } = dropped;
  await makeChanges(name, [takePath.on(subject.uuid, { source, name, path: keyOf(dropped) })]);
  Object.assign(page.state, { tab: "paths", shelf: "" });
  page.redraw();
  return true;
}

export const pathsPanel = { render, drop, actions: { ...pathActions, ...targetActions } } satisfies Panel;
