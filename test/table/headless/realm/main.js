/** The script of a headless tab. It starts the system as `shell/main.js` does, but draws only what is asked for. */
import "./language.js";
import Handlebars from "handlebars/runtime";
import modules from "virtual:system-modules";
import { ChatLog } from "../../applications/chat-commands.js";
import { connect } from "../../core/connection.js";
import { game, ui } from "../../core/game.js";
import { Hooks } from "../../core/hooks.js";
import { loadTranslations } from "../../core/i18n.js";
import { installGlobals, refuseAbsentGlobals } from "../../core/install.js";
import { loadWorldSettings } from "../../core/settings.js";
import { strict } from "../../core/strict.js";
import { loadWorld } from "../../documents/world.js";
import "../../shell/enriched-content.js";
import { notifications } from "../../shell/notices.js";
import { bindPageEvents } from "../../shell/page-events.js";
import "../../shell/prose-mirror.js";
import "../../shell/secret-block.js";
import { tooltip } from "../../shell/tooltip.js";
import { registerViewers } from "../../shell/viewers.js";
import { answerDialogs } from "./dialogs.js";
import { keepCardsDrawn } from "./cards.js";

export { fixedFaces } from "../../dice/roll.js";
export { renderSidebar } from "../../shell/sidebar.js";
export { placeToken } from "../../shell/token-strip.js";
export { showCard } from "./cards.js";
export { answers } from "./dialogs.js";
export { modules };
export const scope = globalThis;

/** The text of each notification so far, and of each copy to the clipboard. */
export const [notified, copied] = [[], []];

/** Until a test asks for the sidebar, its tabs are there but draw nothing. */
function leaveSidebarUndrawn() {
  for (const name of ["actors", "items", "journal", "compendium", "combat"]) ui[name] = { render() {} };
  Object.defineProperty(ui.combat, "viewed", { get: () => game.combat });
  ui.chat = new ChatLog();
}

export function seedDice(random) {
  Math.random = random;
}

export async function start({ language, now }) {
  Date.now = now;
  const welcome = await connect("", () => {});
  installGlobals(welcome.manifest, Handlebars);
  refuseAbsentGlobals();
  loadWorldSettings(welcome.settings);
  registerViewers();
  const clipboard = strict("game.clipboard", { copyPlainText: async (text) => void copied.push(text) });
  Object.assign(game, { userId: welcome.userId, tooltip, clipboard });
  modules["main.ts"]();

  Hooks.callAll("init");
  loadTranslations(language);
  Hooks.callAll("i18nInit");
  ui.notifications = notifications;
  document.getElementById("notifications").append = ({ textContent }) => notified.push(textContent);
  loadWorld(welcome);
  Hooks.callAll("setup");

  bindPageEvents();
  leaveSidebarUndrawn();
  keepCardsDrawn();
  answerDialogs();
  game.ready = true;
  Hooks.callAll("ready");
  welcome.listen();
}
