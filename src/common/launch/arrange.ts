/** Puts the world's game first and leaves out the games that are off. No document is hidden or changed. */
import { creation } from "../../documents/create-dialog.ts";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { attempt, requireElement } from "../../documents/optional.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { Feature } from "../feature.ts";
import { currentGame, gameWatchers } from "../settings.ts";
import { inOrder } from "./played.ts";

const ownsType = ({ actors, items }: Feature, type: string) => type in { ...actors, ...items };

/** A game's packs are named `<game>-…`, and its settings `<game>…`. */
const ownsPack = ({ id }: Pick<Feature, "id">, row: HTMLElement) =>
  row.dataset.pack?.startsWith(`${SYSTEM_ID}.${id}-`) ?? false;
const ownsSetting = ({ id, settings = [] }: Feature, { key }: { key: string }) =>
  key.startsWith(id) || settings.includes(key);

function arrangePacks(games: Feature[], directory: HTMLElement): void {
  requireElement(directory, "[data-pack]");
  const rows = [...directory.querySelectorAll<HTMLElement>("[data-pack]")];
  const shown = inOrder(games, rows, ownsPack);
  for (const row of rows.filter((candidate) => !shown.includes(candidate))) {
    const folder = row.closest(".folder");
    row.remove();
    if (!folder?.querySelector("[data-pack], .folder")) folder?.remove();
  }
  const first = rows.find((row) => ownsPack({ id: currentGame() }, row))?.closest(".folder");
  first?.parentElement?.prepend(first);
}

/** Foundry lists settings in the order of their registration. A hidden one keeps its value and its effect. */
function settingsArranger(games: Feature[]): () => void {
  const { settings } = game.settings;
  const listed = [...settings.values()].filter(
    (setting) => setting.namespace === SYSTEM_ID && setting.config && setting.key !== "game",
  );
  return () => {
    const shown = inOrder(games, listed, ownsSetting);
    for (const setting of new Set([...shown, ...listed])) {
      const data = { ...setting, config: shown.includes(setting) };
      // Registered before it is moved, so that a refusal cannot leave the setting missing.
      game.settings.register(SYSTEM_ID, toFoundry(setting.key), toFoundry(data));
      const id = `${SYSTEM_ID}.${setting.key}` as Parameters<typeof settings.get>[0];
      const registered = settings.get(id) ?? setting;
      settings.delete(id);
      settings.set(id, registered);
    }
  };
}

export function keepArranged(games: Feature[]): void {
  creation.choose = (types) => inOrder(games, types, ownsType);
  Hooks.on("renderCompendiumDirectory", (_directory, html) =>
    attempt("compendia", () => arrangePacks(games, html)),
  );
  let arrangeSettings: (() => void) | undefined;
  const arrange = () => {
    attempt("settings", () => (arrangeSettings ??= settingsArranger(games))());
    attempt("compendia", () => ui.compendium.render());
  };
  arrange();
  // These directories carry buttons that only one game needs.
  gameWatchers.push(arrange, () => [ui.actors, ui.items, ui.combat].forEach((tab) => void tab.render()));
}
