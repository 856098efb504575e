import { report } from "../documents/language.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import type { ItemData } from "../documents/writes.ts";
import { once } from "./lazy.ts";
import { pageOf } from "./pages.ts";
import type { ViewHost } from "./view-host.ts";
import type { Lazy, Size, View } from "./view.ts";

export interface SheetType {
  /** A `View` of the documents of this sub-type. */
  sheet: Lazy<View<never>>;
  size?: Size;
  /** The language key of the game that it belongs to, unless it serves every game. */
  game?: string;
  /** Opens it as text to copy, or a page to print. */
  share?: (subject: GameActor | GameItem) => Promise<void>;
  /** On an item that changes hands when it is dragged to another actor, instead of being copied. */
  give?(item: GameItem, receiver: GameActor): Promise<void>;
  /** On an actor whose game has gear of its own kind: what a piece of gear becomes when it is given to one. */
  convertGear?(item: GameItem): Promise<ItemData>;
}

/** The sheet of each Actor and Item sub-type. */
export const sheetTypes = new Map<string, SheetType>();

/** Views that every sheet draws below its own. Their `drop` is asked first. */
export const sheetFooters: Lazy<View<GameActor | GameItem>>[] = [];

export const isLimited = (document: Actor | Item): boolean => document.limited && !document.pack;

const loadHost = once(() => import("./sheet-host.ts"));

const limitedView = () => import("./limited-view.ts");

/** All the code that a sheet needs. Without a type, it is the view for a user who may see little. */
export const loadSheet = (type = "") =>
  Promise.all([
    loadHost(),
    (sheetTypes.get(type)?.sheet ?? limitedView)(),
    Promise.all(sheetFooters.map((footer) => footer())),
  ]);

type Subject = GameActor | GameItem;

interface Sheet {
  readonly document: Actor | Item;
  readonly isEditable: boolean;
  render(): unknown;
  close(): unknown;
}

/** What actor and item sheets share: the view of their document's type, loaded on first use. */
export class SheetContent {
  host: ViewHost<Subject> | undefined;
  readonly page;
  #view: View<Subject> | undefined;

  constructor(readonly sheet: Sheet) {
    this.page = pageOf(
      sheet,
      () => sheet.document as Subject,
      () => sheet.isEditable,
    );
  }

  /** A sheet also closes when its document is deleted. */
  saveOnClose(): void {
    if (foundry.utils.fromUuidSync(this.sheet.document.uuid, { strict: false })) this.host?.saveEditors();
  }

  async render(): Promise<string> {
    const { document } = this.sheet;
    const isLimitedView = isLimited(document);
    const loading = loadSheet(isLimitedView ? undefined : document.type);
    const [{ sheetHost }, loaded, footers] = await loading.catch((error: unknown) => {
      // Foundry opens a sheet without waiting for it, so nobody else would say why none came.
      report(error);
      throw error;
    });
    const view = loaded.default as View<Subject>;
    if (!this.host || this.#view !== view)
      this.host = sheetHost(
        view,
        this.page,
        isLimitedView,
        footers.map((footer) => footer.default),
      );
    this.#view = view;
    return this.host.view.render(this.page);
  }
}
