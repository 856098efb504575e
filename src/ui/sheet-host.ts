/** What every sheet has besides its own view: footers, the panel of Active Effects, and the rules for dropped items. */
import { same } from "../documents/edits.ts";
import { effectsOn } from "../documents/effects.ts";
import { refusal, say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { cleaned, copyOf, draftOf } from "../documents/writes.ts";
import { gainItem } from "./item-edits.ts";
import { once } from "./lazy.ts";
import { sheetTypes } from "./sheet-content.ts";
import { ViewHost } from "./view-host.ts";
import type { Actions, Page, View } from "./view.ts";

type Subject = GameActor | GameItem;

/** An item of no one game needs no converting: each game reads it in its own way. */
function requireSameGame(actor: GameActor, item: GameItem): void {
  const [home, played] = [item, actor].map(({ type }) => sheetTypes.get(type)?.game);
  if (!home || home === played) return;
  const terms = { item: item.name, home: say(home), name: nameOf(actor) };
  throw played
    ? refusal("EH.Integration.OtherGame", { ...terms, played: say(played) })
    : refusal("EH.Integration.EveryGame", terms);
}

function withCopies(views: View<Subject>[]): View<Subject>["drop"] {
  return async (page, dropped, data) => {
    const actor = page.subject as GameActor;
    const arriving = dropped instanceof Item && dropped.parent !== actor && dropped;
    if (arriving) requireSameGame(actor, arriving);
    for (const view of views) if (await view.drop?.(page, dropped, data)) return true;
    if (arriving) await gainItem(page, copyOf(arriving));
    return Boolean(arriving);
  };
}

/** Gear that is dragged from another actor is given, even to an actor that this user cannot edit. */
function withDrops(views: View<Subject>[]): View<Subject>["drop"] {
  return async (page, dropped, data) => {
    const actor = page.subject as GameActor;
    const type = sheetTypes.get(dropped.type);
    const changesHands = dropped instanceof Item && dropped.actor && dropped.actor !== actor;
    if (changesHands && type?.give && !dropped.pack && !actor.pack) {
      requireSameGame(actor, dropped);
      await type.give(dropped, actor);
      return true;
    }
    return !page.editable || Boolean(await withCopies(views)?.(page, dropped, data));
  };
}

const isBlank = (item: Subject): boolean => !item.pack && same(draftOf(item), cleaned(item, {}));

const effectsPanel = once(() => import("./effects-panel.ts"));

let effectActions: Actions<Subject> = {};

/** Few sheets show Active Effects, so their panel loads with the first that does. */
async function renderEffects(page: Page<Subject>): Promise<string> {
  if (!effectsOn(page.subject).length && !(page.subject instanceof Item && page.editing)) return "";
  const panel = await effectsPanel();
  effectActions = panel.effectActions;
  return panel.renderEffects(page);
}

export function sheetHost(
  view: View<Subject>,
  page: Page<Subject>,
  isLimited: boolean,
  footers: View<Subject>[],
): ViewHost<Subject> {
  const views = [...footers, view];
  const isActor = page.subject instanceof Actor;
  // A new item has nothing to read yet.
  if (!isActor && isBlank(page.subject)) page.state.editing ??= "on";
  const copy = isActor ? withCopies(views) : view.drop?.bind(view);
  const pickItem = async () =>
    (await import("./item-picker.ts")).pickItem(page.subject, (item) => copy?.(page, item, {}));
  const drops = isActor && { drop: withDrops(views) };
  const whole: View<Subject> = {
    ...view,
    async render() {
      const parts = await Promise.all([view, ...footers].map(async (part) => part.render(page)));
      return parts.join("") + (await renderEffects(page));
    },
    // A view may add to its actions as it draws, as the demon's does for each face.
    get actions() {
      return views.reduce<Actions<Subject>>((all, { actions }) => ({ ...all, ...actions }), {
        ...effectActions,
        pickItem,
      });
    },
    ...drops,
  };
  page.takesItems = "drop" in whole;
  return new ViewHost(isLimited ? { ...view, ...drops } : whole, page);
}
