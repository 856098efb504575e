import template from "#templates/games/worx/advancement/paths/panel.hbs";
import shelfTemplate from "#templates/games/worx/advancement/paths/shelf.hbs";
import { refusal, say } from "../../../../documents/language.ts";
import { has, type GameActor, type GameItem } from "../../../../documents/models.ts";
import { makeChanges } from "../../../../rolls/intents.ts";
import { optionsOf } from "../../../../ui/context.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import type { Page } from "../../../../ui/view.ts";
import { heldPaths, keyOf, takePath } from "../../changes/purchases.ts";
import { DisciplineModel } from "../../models/discipline.ts";
import type { Exalt } from "../../models/exalt.ts";
import type { Panel } from "../../rolling/panel.ts";
import { isOpenTo, STORY_VIOLATIONS } from "../../rules/access.ts";
import { progressIn, type Character } from "../../rules/character.ts";
import { GROUPS, type Discipline, type Group } from "../../rules/discipline.ts";
import { offerFor } from "../../rules/prices.ts";
import { canShift } from "../../rules/purchases.ts";
import { grantsOf } from "../../rules/vitals.ts";
import { renderPurse } from "../purse.ts";
import { shopFor, type Shop } from "../shop.ts";
import { pathActions } from "./actions.ts";
import { renderPath } from "./card.ts";

/** Within a group, the paths that fewest may take come first: a Solar's own before the one that all Exalts share. */
const inOrder = (paths: Discipline[]) =>
  paths.toSorted(
    (a, b) =>
      GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
      a.openTo.length - b.openTo.length ||
      a.name.localeCompare(b.name),
  );

/** Paths of some groups, to choose from. Those that cannot be started yet are folded away. */
export function renderShelf(page: Page<Exalt>, shop: Shop, groups: Group[], hint = ""): string {
  const { character } = shop;
  const isOwned = ({ key }: Discipline) => progressIn(character, key).ranks > 0;
  const isWithinReach = (path: Discipline) =>
    isOwned(path) ||
    offerFor(character, { of: "path", key: path.key }, 1).violations.every(({ key }) =>
      STORY_VIOLATIONS.includes(key),
    );
  const paths = inOrder(character.disciplines).filter(
    (path) => groups.includes(path.group) && (isOwned(path) || isOpenTo(path, character.kind)),
  );
  const locked = paths.filter((path) => !isWithinReach(path));
  const showsLocked = Boolean(page.state.locked) || locked.length === paths.length;
  const cards = (shown: Discipline[]) => shown.map((path) => renderPath(page, shop, path));
  return shelfTemplate({
    hint,
    open: cards(paths.filter(isWithinReach)),
    locked: showsLocked && cards(locked),
    foldable: locked.length < paths.length && locked.length,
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
  const shelf = page.editable ? GROUPS.find((group) => group === page.state.shelf) : undefined;
  const held = new Set(heldPaths(page.subject).map(keyOf));
  const own = inOrder(character.disciplines).filter(
    ({ key }) => held.has(key) || progressIn(character, key).ranks,
  );
  return template({
    purse: renderPurse(page, character),
    picker: page.editable && { options: optionsOf(GROUPS, "EH.Worx.Group"), value: shelf },
    shelf: shelf && renderShelf(page, shop, [shelf]),
    cards: shelf ? [] : own.map((path) => renderPath(page, shop, path)),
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

export const pathsPanel = { render, drop, actions: pathActions } satisfies Panel;
