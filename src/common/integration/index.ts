import { statusHandlers } from "../../documents/actor.ts";
import { report } from "../../documents/language.ts";
import { attempt } from "../../documents/optional.ts";
import { iconPath, SYSTEM_ID } from "../../documents/system-id.ts";
import type { Status } from "../../documents/vitals.ts";
import { RollCall } from "../../rolls/roll-call/model.ts";
import { addChatCommand, commands, runChatCommand } from "../../ui/sidebar.ts";
import type { Shortcut } from "../../ui/drag-data.ts";
import { HOLDING_HOOKS } from "../../ui/pages.ts";
import type { Feature } from "../feature.ts";

const STATUS_ICONS: Record<Status, string> = {
  cursed: iconPath("cursed-star", "violet"),
  prone: iconPath("falling", "brass"),
  pinned: iconPath("grab", "brass"),
  disarmed: iconPath("drop-weapon", "brass"),
  dying: iconPath("bleeding-heart", "blood"),
  incapacitated: iconPath("knockout", "silver"),
  dead: iconPath("death-skull", "white"),
};

function correctIcons(changed?: foundry.abstract.Document.Any | null): void {
  if (changed === null) return;
  if (changed && !(changed instanceof Actor)) return correctIcons(changed.parent);
  import("./status-icons.ts").then((icons) => icons.correctIcons(changed)).catch(report);
}

function equipTokens(): void {
  for (const [id, img] of Object.entries(STATUS_ICONS))
    Object.assign(CONFIG.statusEffects, { [id]: { id, name: `EH.Status.${id}`, img } });
  for (const hook of ["createActor", "updateActor", ...HOLDING_HOOKS] as const) Hooks.on(hook, correctIcons);
  // The world's settings choose each demon's face, and with it its wounds.
  for (const hook of ["ready", "canvasReady", "createSetting", "updateSetting"] as const)
    Hooks.on(hook, () => correctIcons());
  statusHandlers.push(async (...click) => (await import("./status-clicks.ts")).answerClick(...click));
  Hooks.once("setup", () => {
    for (const type of Object.keys(CONFIG.Actor.dataModels))
      CONFIG.Actor.trackableAttributes[type] = { bar: ["bars.health", "bars.motes"], value: [] };
  });
}

const links = () => import("./links.ts");

const rollLinks = {
  id: `${SYSTEM_ID}.roll`,
  pattern: /\[\[\/(\w+)\s([^\]]{1,500})\]\](?:\{([^}]{1,500})\})?/g,
  enricher: async (match: RegExpMatchArray) =>
    commands.has(match[1]?.toLowerCase() ?? "") ? (await links()).rollLink(match) : null,
  onRender: async (wrapper: HTMLElement) => (await links()).bindLink(wrapper),
};

/** Foundry makes a macro of its own unless this returns false at once. */
function dropOnHotbar(_bar: unknown, data: object, slot: number | string) {
  const shortcut = (data as Record<string, Shortcut | undefined>)[SYSTEM_ID];
  if (shortcut) import("../../ui/hotbar.ts").then(({ fillSlot }) => fillSlot(shortcut, slot)).catch(report);
  return !shortcut;
}

/** What Foundry's users expect of any system: hotbar, links, commands, token bars and status icons. */
export const integration: Feature = {
  id: "integration",
  cards: { "roll-call": { model: RollCall, card: () => import("../../rolls/roll-call/card.ts") } },
  init() {
    for (const name of ["act", "ask"] as const)
      addChatCommand(name, async (typed) => (await import("./commands.ts"))[name](typed));
    Hooks.on("chatMessage", (_log, text) => runChatCommand(text));
    attempt("links", () => CONFIG.TextEditor.enrichers.push(rollLinks));
    attempt("tokens", equipTokens);
    Hooks.on("hotbarDrop", dropOnHotbar);
  },
};
