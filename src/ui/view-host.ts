import { report } from "../documents/language.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { commonActions } from "./common-actions.ts";
import { followPresses } from "./detached.ts";
import { nudgeItem, slotRoll, startDrag } from "./drags.ts";
import { isOutdated, openEditorAt, saveEditors, storedText, watchEditors } from "./editors.ts";
import { assertValid, editField, entryOf, holdsProse, labelOf } from "./field-edits.ts";
import { awaitNewField } from "./focus.ts";
import "./helpers.ts";
import { followArrows, turnTabs } from "./keys.ts";
import { fillListsAtHand } from "./long-lists.ts";
import { isBeingTyped, morph, morphElement, saving, settle } from "./morph.ts";
import { partFor } from "./parts.ts";
import { stepTerms } from "./terms.ts";
import { showTooltipsOnFocus, showTooltipsOnTouch } from "./tooltips.ts";
import { arrowEntry, isTrackNumber, readTrackNumber } from "./track-number.ts";
import { UNCHANGED, withoutUnchanged } from "./unchanged.ts";
import type { ActionData, Page, View } from "./view.ts";

const closest = (event: Event, selector: string) => (event.target as Element).closest<HTMLElement>(selector);

/**
 * Draws a view into a sheet, window or card and runs its controls.
 * Foundry's form would send every field on each change; here a change writes its own field alone.
 */
export class ViewHost<Subject> {
  #root: HTMLElement | undefined;
  #shown: string | undefined;
  #focusNewField: (() => boolean) | undefined;
  #lastEntry: Promise<void> = Promise.resolve();
  /** An entry was refused since the last press of a key or the pointer. */
  #isRefused = false;
  /** The `data-local` of the field whose part was redrawn alone since the whole page was last shown. */
  #typedIn: string | undefined;
  /** Counts drawings, so that a slow one of a part cannot replace a newer one. */
  #drawings = 0;

  constructor(
    readonly view: View<Subject>,
    readonly page: Page<Subject>,
  ) {}

  #stamp(html: string): string {
    return `${this.page.editable}${html}`;
  }

  isShowing(html: string): boolean {
    return this.#shown === this.#stamp(html);
  }

  show(html: string, container: HTMLElement): HTMLElement {
    if (this.#root?.parentElement !== container) this.#root = this.#mount(container);
    if (!this.isShowing(html)) this.#patch(this.#root, html);
    if (this.#focusNewField?.()) this.#focusNewField = undefined;
    // An editor that saves while being removed sends an event that no longer reaches the root, so it gets its own
    // listener.
    for (const editor of this.#root.querySelectorAll("prose-mirror"))
      editor.addEventListener("change", this.#onChange);
    this.#drawings++;
    // This HTML may have been begun before the last keystroke.
    if (this.#typedIn) this.#redrawPart(this.#typedIn).catch(report);
    this.#typedIn = undefined;
    return this.#root;
  }

  #patch(root: HTMLElement, html: string): void {
    const { editable } = this.page;
    const shown = this.#shown?.startsWith(this.#stamp("")) ? this.#shown : undefined;
    morph(root, withoutUnchanged(html, shown), editable);
    // An unchanged part is lost if what held it was replaced whole.
    if (root.querySelector(`[${UNCHANGED}]`)) morph(root, withoutUnchanged(html), editable);
    // A field that is being typed in was left as it is, so the next redraw must look at it again.
    const { activeElement } = root.ownerDocument;
    const isBehind = activeElement && root.contains(activeElement) && isBeingTyped(activeElement);
    this.#shown = isBehind ? undefined : this.#stamp(html);
  }

  async #redrawPart(local: string): Promise<void> {
    const part = partFor(this.page, local);
    if (!part) return;
    const drawing = ++this.#drawings;
    const html = await part.render();
    const keyed = [...(this.#root?.querySelectorAll<HTMLElement>("[data-key]") ?? [])];
    const element = keyed.find(({ dataset }) => dataset.key === part.key);
    if (!element || drawing !== this.#drawings) return;
    morphElement(element, html, this.page.editable);
    this.#shown = undefined;
  }

  saveEditors(): void {
    saveEditors(this.#root);
  }

  /** True if the view dealt with the drop, by taking it or by refusing it. */
  async drop(event: Event, dropped: GameItem | GameActor): Promise<boolean> {
    // A drop on an open editor is the editor's, which turns it into a link.
    if (openEditorAt(event)) return true;
    try {
      return (await this.view.drop?.(this.page, dropped, this.#dataAt(event.target as HTMLElement))) ?? false;
    } catch (error) {
      report(error);
      return true;
    }
  }

  /** Foundry's button on a secret. Outside a rich-text field, the text is the description of the item in that row. */
  revealSecret({ target }: Event): void {
    const block = target as HTMLElement & { toggleRevealed(html: string): string };
    const data = { field: "system.description", ...this.#dataAt(block) };
    const value = block.toggleRevealed(storedText(this.page, data));
    editField(this.page, data, { verb: "set", value }, true).catch(report);
  }

  /** For frames that Foundry gives no drop handling of their own. */
  acceptDrops(root: HTMLElement): void {
    if (!this.view.drop) return;
    root.ondragover = (event) => event.preventDefault();
    root.ondrop = async (event) => {
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        uuid?: string;
      };
      if (!uuid || !this.page.editable || closest(event, "prose-mirror")) return;
      event.preventDefault();
      const dropped: unknown = await foundry.utils.fromUuid(uuid);
      if (dropped instanceof Item || dropped instanceof Actor)
        await this.drop(event, dropped as GameItem | GameActor);
    };
  }

  #mount(container: HTMLElement): HTMLElement {
    const root = container.ownerDocument.createElement("div");
    root.className = "eh";
    showTooltipsOnFocus(root);
    showTooltipsOnTouch(root);
    for (const press of ["pointerdown", "keydown"])
      root.addEventListener(press, () => (this.#isRefused = false));
    fillListsAtHand(root, this.page);
    watchEditors(root);
    followPresses(root);
    root.addEventListener("keydown", turnTabs);
    root.addEventListener("keydown", followArrows);
    root.addEventListener("keydown", stepTerms);
    root.addEventListener("click", this.#onClick);
    root.addEventListener("change", this.#onChange);
    root.addEventListener("input", this.#onInput);
    root.addEventListener("keydown", this.#onKey);
    root.addEventListener("dragstart", (event) => startDrag(event, this.page.subject));
    // Modules add to a card or window too, and what they add stays.
    const own = container.querySelector(":scope > :is(.eh, .eh-undrawn)");
    if (own) own.replaceWith(root);
    else container.append(root);
    this.#shown = undefined;
    return root;
  }

  #dataAt(element: HTMLElement | null): ActionData {
    return element && element !== this.#root
      ? { ...this.#dataAt(element.parentElement), ...element.dataset }
      : {};
  }

  async #run(name: string, data: ActionData): Promise<void> {
    const action =
      this.view.actions?.[name] ?? commonActions[name] ?? (await this.view.partAction?.(name, data));
    if (!action) throw new Error(`No action is named "${name}".`);
    await action(this.page, data);
  }

  #onClick = (event: MouseEvent): void => {
    const control = closest(event, "[data-do]");
    if (!control) return;
    event.preventDefault();
    // A double click is one intent, except on controls that count clicks.
    if (event.detail > 1 && !("repeats" in control.dataset)) return;
    const data = this.#dataAt(control);
    if (data.do === "local") this.saveEditors();
    this.#focusNewField =
      "adds" in control.dataset && this.#root ? awaitNewField(this.#root, control) : undefined;
    // A click that also ends typing waits for that text to be saved, so that it does not act on the old value.
    this.#lastEntry
      .then(() => (this.#isRefused && data.do !== "local" ? undefined : this.#run(data.do ?? "", data)))
      .catch(report)
      .finally(() => (this.#isRefused = false));
  };

  #onChange = (event: Event): void => {
    const control = event.target as HTMLInputElement;
    const { field, change, local } = control.dataset;
    if (!field && !change && !local) return;
    event.stopPropagation();
    settle(control);
    // A control keeps its entered value through redraws until the save ends. A list that runs an action does not,
    // since the action may reset it.
    if (field || (change && control.localName === "input")) saving.set(control, event);
    this.#lastEntry = this.#enter(control)
      .catch((error) => {
        this.#isRefused = true;
        report(error);
      })
      .finally(() => {
        if (saving.get(control) === event) saving.delete(control);
        this.#shown = undefined;
        this.page.redraw();
      });
  };

  async #enter(control: HTMLInputElement, arrow?: string): Promise<void> {
    assertValid(control);
    if (control.type === "file") this.page.files = [...(control.files ?? [])];
    const typed = control.type === "checkbox" && !control.checked ? "" : (arrow ?? control.value);
    const entry = isTrackNumber(control) ? readTrackNumber(control, typed) : { value: typed };
    const data: ActionData = { ...this.#dataAt(control), label: labelOf(control), ...entry };
    const { field, change } = control.dataset;
    if (isOutdated(control, this.page, data)) return;
    if (field) return editField(this.page, data, entryOf(control, data), holdsProse(control));
    // Entries made faster than the server answers each start from what the last one wrote.
    if (change && !arrow) await this.#lastEntry;
    await this.#run(change ?? "local", data);
  }

  /** Text that is only local state, such as a search, acts as it is typed. */
  #onInput = (event: Event): void => {
    const { dataset, value, type } = event.target as HTMLInputElement;
    if (!dataset.local || !["text", "search", "textarea"].includes(type)) return;
    if (partFor(this.page, dataset.local)) {
      this.page.state[dataset.local] = value;
      this.#typedIn = dataset.local;
      this.#redrawPart(dataset.local).catch(report);
    } else this.#run("local", { local: dataset.local, value }).catch(report);
  };

  #onKey = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (this.page.editable) nudgeItem(event, this.page.subject).catch(report);
    slotRoll(event, this.page.subject).catch(report);
    const arrow = arrowEntry(event);
    if (arrow) {
      event.preventDefault();
      this.#enter(target as HTMLInputElement, arrow).catch(report);
    }
    // Foundry binds Tab to cycling through tokens, which would trap the focus on links and buttons.
    if (event.key === "Tab") event.stopPropagation();
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.key === "Enter" && target.dataset.enter) {
      event.preventDefault();
      settle(target as HTMLInputElement);
      this.#run(target.dataset.enter, this.#dataAt(target)).catch(report);
      this.page.redraw();
    }
    if (target.matches("a:not([href]), img[data-action]")) {
      event.preventDefault();
      target.click();
    }
    // Foundry would pause the game on Space.
    if (target.matches("a, img, button, summary")) event.stopPropagation();
  };
}
