/** Every roll on a sheet drags to the hotbar, and every item's row to another sheet or another place in its list. */
import { inform, say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import { itemById, type GameActor } from "../documents/models.ts";
import { setDragData, type Shortcut } from "./drag-data.ts";
import { fillSlot } from "./hotbar.ts";

/** A roll as its sheet offers it. */
export interface Rollable {
  action: string;
  label: string;
  img: string;
}

const HANDLES = "[data-roll], [data-item-id] .eh-entry-main";
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function markDraggable(root: HTMLElement): void {
  for (const handle of root.querySelectorAll(HANDLES)) handle.setAttribute("draggable", "true");
}

const rowAround = (element: Element) => element.closest<HTMLElement>("[data-item-id]");

/** A control's name, less the odds and notes beside it. */
function wordsOn(control: HTMLElement): string {
  const name = (
    control.querySelector(".eh-entry-name, .eh-label, .eh-heading, .eh-grow") ?? control
  ).cloneNode(true) as Element;
  for (const aside of name.querySelectorAll("small, .eh-chance, .eh-tag")) aside.remove();
  const words = control.ariaLabel || name.textContent.trim() || control.dataset.tooltipText;
  return (words ?? control.dataset.roll ?? "").replace(/\s+/g, " ");
}

export function rollableAt(control: HTMLElement, actor: GameActor): Rollable {
  const item = itemById(actor, rowAround(control)?.dataset.itemId);
  const words = wordsOn(control);
  const heading = control.closest(".eh-entry")?.querySelector<HTMLElement>(".eh-entry-name");
  const group = control.matches(".eh-button") ? control.closest("[role=group]")?.ariaLabel : undefined;
  // A button that says only "Use" takes the name of what it stands in.
  const name = item?.name ?? (heading ? wordsOn(heading) : (group ?? words));
  return {
    action: control.dataset.roll ?? "",
    label: words.includes(name) ? words : say("EH.Integration.RollOf", { name, roll: words }),
    img: control.querySelector("img")?.getAttribute("src") ?? item?.img ?? actor.img,
  };
}

function shortcutAt(handle: HTMLElement, actor: GameActor): Shortcut | undefined {
  const control = handle.matches("[data-roll]")
    ? handle
    : rowAround(handle)?.querySelector<HTMLElement>("[data-roll]");
  if (!control || !actor.isOwner) return undefined;
  const { action, label, img } = rollableAt(control, actor);
  // An item that is deleted and added again has a new id, and one that is renamed keeps its own.
  const names = action.split(":").some((part) => actor.items.has(part)) ? [action, label] : action;
  const command = `game.system.api.tryRoll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(names)});`;
  return { name: say("EH.Integration.MacroName", { roll: label, name: nameOf(actor) }), img, command };
}

export function startDrag(event: DragEvent, subject: unknown): void {
  // A selection of text drags as a text node, and a content link is Foundry's to drag.
  const handle = (event.target as Partial<Element>).closest?.<HTMLElement>('[draggable="true"]');
  if (!handle?.matches(`[data-drag-type], ${HANDLES}`)) return;
  const actor = subject instanceof Actor ? (subject as GameActor) : undefined;
  const item = actor && itemById(actor, rowAround(handle)?.dataset.itemId);
  const { dragType, uuid } = handle.dataset;
  const dragged = dragType ? { type: dragType, uuid } : item && { type: "Item", uuid: item.uuid };
  setDragData(event, dragged ?? {}, actor && shortcutAt(handle, actor));
}

/** Alt with a digit puts a roll on that slot of the hotbar's first page. */
export async function slotRoll(event: KeyboardEvent, subject: unknown): Promise<void> {
  const digit = event.altKey && /^Digit(\d)$/.exec(event.code)?.[1];
  const handle = event.target as HTMLElement;
  if (!digit || !handle.matches(HANDLES) || !(subject instanceof Actor)) return;
  const shortcut = shortcutAt(handle, subject as GameActor);
  if (!shortcut) return;
  event.preventDefault();
  // Foundry would turn the hotbar's page.
  event.stopPropagation();
  const slot = Number(digit) || 10;
  await fillSlot(shortcut, slot);
  inform(say("EH.Integration.OnHotbar", { name: shortcut.name, slot }));
}

/** Alt with the up or down arrow sorts an item without the mouse. */
export async function nudgeItem(event: KeyboardEvent, subject: unknown): Promise<void> {
  const target = event.target as HTMLElement;
  const step = event.altKey && STEPS[event.key];
  const row = target.matches(".eh-entry-main") && rowAround(target);
  if (!step || !row || !(subject instanceof Actor)) return;
  event.preventDefault();
  event.stopPropagation();
  const rows = [...(row.parentElement?.children ?? [])] as HTMLElement[];
  const ids = rows.flatMap(({ dataset }) => itemById(subject as GameActor, dataset.itemId)?.id ?? []);
  const from = ids.indexOf(row.dataset.itemId ?? "");
  if (from < 0 || !ids[from + step]) return;
  ids.splice(from + step, 0, ...ids.splice(from, 1));
  // Moving a row drops the focus, so it returns once the sheet has been redrawn.
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    target.focus();
  });
  watcher.observe(row.parentElement ?? row, { childList: true });
  const sorted = ids.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  await subject.updateEmbeddedDocuments("Item", sorted);
}
