import type { GameActor, GameItem } from "../../documents/models.ts";
import { expectSame, pause } from "./steps.ts";

export interface Sheet {
  readonly element: HTMLElement;
  render(options?: { force: true }): Promise<unknown>;
  close(options: { animate: false }): Promise<unknown>;
  submit(): Promise<unknown>;
  minimize(): Promise<unknown>;
  detachWindow?: unknown;
}

export const EDIT_SWITCH = '[data-local="editing"]';
const TAB = '[role="tab"][data-local="tab"]';

export async function withSheet<Value>(
  document: GameActor | GameItem,
  job: (sheet: Sheet) => Promise<Value>,
) {
  const sheet = document.sheet as Sheet;
  try {
    await sheet.render({ force: true });
    return await job(sheet);
  } finally {
    await sheet.close({ animate: false });
  }
}

/** The extra render waits for the one that the click asks for, and throws if the page cannot be drawn. */
export async function press(sheet: Sheet, selector: string): Promise<void> {
  sheet.element.querySelector<HTMLElement>(selector)?.click();
  await pause();
  await sheet.render();
}

/** Shows every tab, in play and then while editing, and calls `visit` on each. */
export async function leafThrough(sheet: Sheet, visit: () => unknown = () => undefined): Promise<void> {
  const leaf = async () => {
    const tabs = [...sheet.element.querySelectorAll<HTMLElement>(TAB)].map((tab) => tab.dataset.value);
    for (const tab of tabs.length ? tabs : [undefined]) {
      if (tab) await press(sheet, `${TAB}[data-value="${tab}"]`);
      expectSame(Boolean(sheet.element.querySelector(".eh > *")), true);
      await visit();
    }
  };
  await leaf();
  await press(sheet, EDIT_SWITCH);
  await leaf();
  await press(sheet, EDIT_SWITCH);
}

/** Opens a sheet whole, and returns the first roll that it offers of each kind, such as "skill:fight". */
export const rollsOnSheet = (document: GameActor | GameItem): Promise<string[]> =>
  withSheet(document, async (sheet) => {
    const actions: string[] = [];
    await leafThrough(sheet, () => {
      const buttons = sheet.element.querySelectorAll<HTMLElement>(
        '[data-do="roll"][data-roll]:not(:disabled)',
      );
      actions.push(...[...buttons].map((button) => button.dataset.roll ?? ""));
    });
    return [...Map.groupBy(actions, (action) => action.split(":")[0]).values()].map(([first = ""]) => first);
  });
