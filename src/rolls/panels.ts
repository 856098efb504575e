import type { GameActor } from "../documents/models.ts";
import { once } from "../ui/lazy.ts";
import type { Lazy, Page, View } from "../ui/view.ts";
import type { Tray } from "./roller.ts";

/** A tab or a track of an actor's sheet. */
export interface Panel<Subject = GameActor> extends Omit<View<Subject>, "render"> {
  render(page: Page<Subject>, tray: Tray): string | Promise<string>;
}

/** A sheet's actions and drops, gathered from its panels. The first panel that takes a drop keeps it. */
export const controlsOf = <Subject>(
  panels: Panel<Subject>[],
): Required<Pick<View<Subject>, "actions" | "drop">> => ({
  actions: Object.fromEntries(panels.flatMap((panel) => Object.entries(panel.actions ?? {}))),
  async drop(page, dropped, data) {
    for (const panel of panels) if (await panel.drop?.(page, dropped, data)) return true;
    return false;
  },
});

/** Several panels as one, each under the last. */
export const stacked = <Subject>(panels: Panel<Subject>[]): Panel<Subject> => ({
  ...controlsOf(panels),
  render: async (page, tray) =>
    (await Promise.all(panels.map(async (panel) => panel.render(page, tray)))).join(""),
});

/** A sheet's tabs after its first. They load when one is opened, or when the sheet needs their actions or drops. */
export function laterTabs<Subject>(load: Lazy<Record<string, Panel<Subject>>>) {
  let controls = controlsOf<Subject>([]);
  const tabs = once(async () => {
    const panels = (await load()).default;
    controls = controlsOf(Object.values(panels));
    return panels;
  });
  const loadControls = () => tabs().then(() => controls);
  return {
    render: async (tab: string, page: Page<Subject>, tray: Tray) => (await tabs())[tab]?.render(page, tray),
    loadedActions: () => controls.actions,
    partAction: async (name: string) => (await loadControls()).actions[name],
    drop: async (...given: Parameters<typeof controls.drop>) => (await loadControls()).drop(...given),
  };
}
