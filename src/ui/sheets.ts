import type { GameActor, GameItem } from "../documents/models.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { openFrames } from "./pages.ts";
import { isLimited, SheetContent, sheetTypes } from "./sheet-content.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const frameOptions = (width: number, height: number) => ({
  classes: [SYSTEM_ID],
  position: { width, height },
  window: { resizable: true },
  // Foundry's image picker saves by submitting the form.
  form: { submitOnChange: true },
});

const RESIZE_PAUSE_MS = 60;
const LIMITED_SIZE = { width: 520, height: 420 };

/** Every other control writes its own field, so the form must not send an editor's text along with its images. */
function imagesIn(form: HTMLFormElement, { object }: { object: object }): object {
  const fields = [...form.querySelectorAll<HTMLElement>("img[data-edit]")].map(({ dataset }) => dataset.edit);
  const images = Object.entries(object).filter(([field, src]) => src && fields.includes(field));
  return foundry.utils.expandObject(Object.fromEntries(images));
}

const sized = <Options extends { document: Actor | Item }>(options: Options) => ({
  position: { ...(isLimited(options.document) ? LIMITED_SIZE : sheetTypes.get(options.document.type)?.size) },
  ...options,
});

export class ExaltedActorSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = frameOptions(760, 700);

  readonly #content: SheetContent = new SheetContent(this);

  constructor(options: { document: Actor }) {
    super(sized(options));
  }

  readonly #redrawSoon = foundry.utils.debounce(() => void this.render(), RESIZE_PAUSE_MS);

  /** How many chips the tray shows depends on the width. */
  override setPosition(...args: Parameters<foundry.applications.sheets.ActorSheetV2["setPosition"]>) {
    const { width } = this.position;
    const position = super.setPosition(...args);
    if (this.position.width !== width) this.#redrawSoon();
    return position;
  }

  protected override _processFormData(_event: unknown, form: HTMLFormElement, data: { object: object }) {
    return imagesIn(form, data);
  }

  protected override _renderHTML(): Promise<string> {
    // A closed sheet has missed redraws, so it can keep nothing.
    this.#content.page.isLocalRedraw &&= openFrames.has(this);
    return this.#content.render();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    this.#content.host?.show(html, content);
    openFrames.add(this);
  }

  protected override _onRevealSecret(event: Event): void {
    this.#content.host?.revealSecret(event);
  }

  protected override async _preClose(
    ...args: Parameters<foundry.applications.sheets.ActorSheetV2["_preClose"]>
  ): Promise<void> {
    await super._preClose(...args);
    this.#content.saveOnClose();
  }

  protected override _onClose(
    ...args: Parameters<foundry.applications.sheets.ActorSheetV2["_onClose"]>
  ): void {
    super._onClose(...args);
    openFrames.delete(this);
  }

  /** A player may drop gear on another player's sheet, to give it. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(event: DragEvent, item: Item) {
    return (await this.#content.host?.drop(event, item as GameItem)) ? null : super._onDropItem(event, item);
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor) {
    await this.#content.host?.drop(event, actor as GameActor);
    return null;
  }
}

export class ExaltedItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = frameOptions(600, 620);

  readonly #content: SheetContent = new SheetContent(this);

  constructor(options: { document: Item }) {
    super(sized(options));
  }

  protected override _processFormData(_event: unknown, form: HTMLFormElement, data: { object: object }) {
    return imagesIn(form, data);
  }

  protected override _renderHTML(): Promise<string> {
    return this.#content.render();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const { host } = this.#content;
    host?.acceptDrops(host.show(html, content));
  }

  protected override _onRevealSecret(event: Event): void {
    this.#content.host?.revealSecret(event);
  }

  protected override async _preClose(
    ...args: Parameters<foundry.applications.sheets.ItemSheetV2["_preClose"]>
  ): Promise<void> {
    await super._preClose(...args);
    this.#content.saveOnClose();
  }
}
