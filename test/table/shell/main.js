import { h } from "../applications/dom.js";
import { connect } from "../core/connection.js";
import { game, ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { loadTranslations } from "../core/i18n.js";
import { installGlobals, refuseAbsentGlobals } from "../core/install.js";
import { loadWorldSettings } from "../core/settings.js";
import { strict } from "../core/strict.js";
import { loadWorld } from "../documents/world.js";
import { renderBoard } from "./board.js";
import "./enriched-content.js";
import { renderHotbar } from "./hotbar.js";
import { notifications, showError, watchForErrors } from "./notices.js";
import { bindPageEvents } from "./page-events.js";
import "./prose-mirror.js";
import "./secret-block.js";
import { reportSeedProblems, seedWorld } from "./seed.js";
import { renderSidebar } from "./sidebar.js";
import { testHandle } from "./test-handle.js";
import { registerThemeSetting } from "./theme.js";
import { renderTokenStrip } from "./token-strip.js";
import { tooltip } from "./tooltip.js";
import { registerViewers } from "./viewers.js";

function loadStylesheet(url, layer) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`The stylesheet ${url} did not load.`));
    document.head.append(
      h("style", { onload, onerror }, `@import "${url}" ${layer ? `layer(${layer})` : ""};`),
    );
  });
}

async function loadPackage({ id, styles, esmodules }) {
  const styled = Promise.all(styles.map(({ src, layer }) => loadStylesheet(`/systems/${id}/${src}`, layer)));
  for (const file of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${file}`);
  await styled;
}

watchForErrors();
globalThis.practiceTable = testHandle;
const welcome = await connect(`ws://${location.host}/socket${location.search}`, () =>
  showError("The practice table has stopped. Start it again, then reload this page."),
);

installGlobals(welcome.manifest, globalThis.Handlebars);
refuseAbsentGlobals();
loadWorldSettings(welcome.settings);
registerViewers();
const copyPlainText = (text) => navigator.clipboard.writeText(text);
Object.assign(game, {
  userId: welcome.userId,
  tooltip,
  clipboard: strict("game.clipboard", { copyPlainText }),
});
registerThemeSetting();
await loadPackage(welcome.manifest);

Hooks.callAll("init");
loadTranslations(welcome.language);
Hooks.callAll("i18nInit");
ui.notifications = notifications;
loadWorld(welcome);
Hooks.callAll("setup");

if (welcome.seed) {
  // A system's hooks may use the sidebar, which a GM who imports things always has.
  renderSidebar();
  document.getElementById("sidebar").style.visibility = "hidden";
  welcome.listen();
  await seedWorld(welcome.seed);
} else {
  bindPageEvents();
  renderBoard();
  renderHotbar();
  renderTokenStrip();
  renderSidebar();
  reportSeedProblems();
  game.ready = true;
  Hooks.callAll("ready");
  welcome.listen();
}
