import { SYSTEM_ID } from "../documents/system-id.ts";
import { bookmark, enter } from "./focus.ts";
import { openFrames, pageOf } from "./pages.ts";
import { ViewHost } from "./view-host.ts";
import type { Size, View } from "./view.ts";

export interface WindowOptions<Subject> {
  /** Opening the same id again brings the open window forward. */
  id: string;
  title: string;
  size: Size;
  /** If it is a document, `data-field` controls edit it. */
  subject: Subject;
  view: View<Subject>;
}

class ViewWindow<Subject> extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: [SYSTEM_ID], window: { resizable: true } };

  readonly #host: ViewHost<Subject>;
  readonly #title: string;
  readonly #returnFocus = bookmark();

  constructor({ id, title, size, subject, view }: WindowOptions<Subject>) {
    super({ id, position: { ...size } });
    this.#title = title;
    const page = pageOf(
      this,
      () => subject,
      () => true,
    );
    this.#host = new ViewHost(view, page);
  }

  override get title(): string {
    return this.#title;
  }

  get subject(): Subject {
    return this.#host.page.subject;
  }

  protected override async _renderHTML(): Promise<string> {
    return this.#host.view.render(this.#host.page);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    this.#host.acceptDrops(this.#host.show(html, content));
    openFrames.add(this);
  }

  protected override _onClose(...args: Parameters<foundry.applications.api.ApplicationV2["_onClose"]>): void {
    super._onClose(...args);
    openFrames.delete(this);
    this.#host.page.isClosed = true;
    this.#returnFocus();
  }
}

export async function openWindow<Subject>(options: WindowOptions<Subject>): Promise<void> {
  const id = `${SYSTEM_ID}-${options.id.replaceAll(".", "-")}`;
  const window = foundry.applications.instances.get(id) ?? new ViewWindow({ ...options, id });
  await enter(window);
}
