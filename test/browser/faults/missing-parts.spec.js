import { readdirSync } from "node:fs";
import {
  button,
  cardFrom,
  closeWindows,
  createActor,
  expect,
  importActor,
  lastCard,
  notifications,
  openSheet,
  placeToken,
  say,
  settle,
  test,
  untilReady,
} from "../support/table.js";

const firstRoll = (sheet) => sheet.locator('[data-do="roll"][data-roll]:enabled').first();

async function expectPlayable(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await expect((await cardFrom(firstRoll(sheet))).locator(".eh-outcome")).toBeVisible();
  await closeWindows(page);
}

/** Runs in the page. Each takes away one thing that `docs/maintainers/foundry.md` has little evidence for. */
function defineRemovals() {
  const hide = (hook, selector) =>
    Hooks.on(hook, (_app, html) => html.querySelectorAll(selector).forEach((element) => element.remove()));
  const mute = (...names) => {
    const { callAll } = Hooks;
    Hooks.callAll = (name, ...args) => names.includes(name) || callAll(name, ...args);
  };
  const refuse = (name) => () => {
    throw new Error(`no ${name}`);
  };
  const { DocumentSheetV2 } = foundry.applications.api;
  globalThis.removals = {
    "chat commands": () => delete foundry.applications.sidebar,
    "settings menus": () => delete game.settings.registerMenu,
    "registering again": () => Hooks.once("setup", () => (game.settings.register = refuse("second time"))),
    enrichers: () => Object.freeze(CONFIG.TextEditor.enrichers),
    "status effects": () => Object.freeze(CONFIG.statusEffects),
    "directory headers": () => hide("renderActorDirectory", ".header-actions"),
    "compendium rows": () => hide("renderCompendiumDirectory", "[data-pack]"),
    "the tracker's parts": () => hide("renderCombatTracker", ".combat-tracker-header, .token-name"),
    "the editor's save": () => delete customElements.get("prose-mirror").prototype.save,
    "the editor": () => (customElements.get("prose-mirror").prototype.querySelector = () => null),
    "submitting a form": () => (DocumentSheetV2.prototype.submit = refuse("submit")),
    "updating a token": () => (CONFIG.Token.documentClass.prototype.update = refuse("update")),
    "importing JSON": () => delete Actor.prototype.importFromJSON,
    "rounds and initiative": () => {
      delete Combat.prototype.nextRound;
      delete Combatant.prototype._getInitiativeFormula;
    },
    "importing adventures": () => {
      delete foundry.documents.Adventure.prototype.prepareImport;
      delete foundry.documents.Adventure.prototype.importContent;
    },
    hooks: () =>
      mute("combatTurnChange", "userConnected", "updateActor", "renderDialogV2", "renderChatMessageHTML"),
    scenes: () => {
      Object.defineProperty(game.scenes, "current", { value: undefined });
      for (const pack of game.packs) Object.defineProperty(pack, "visible", { value: undefined });
      foundry.documents.Scene.create = refuse("scenes");
    },
  };
}

const AT_START_UP = [
  "chat commands",
  "settings menus",
  "registering again",
  "enrichers",
  "status effects",
  "directory headers",
  "compendium rows",
  "the tracker's parts",
];

test("with Foundry's doubtful parts gone, the GM is told of each once, and play goes on", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const uuid = await importActor(gm, "demons", "Farisyya", { owner: "player" });
  const { token } = await placeToken(gm, await createActor(gm, { name: "Ada", type: "reincarnated-exalt" }));
  await gm.evaluate(async (id) => {
    await fromUuidSync(id).toggleCombatant();
    await game.settings.set(game.system.id, "game", "worx");
  }, token);

  const sabotage = (page) =>
    page.route("**/exalted-hacks.js", async (route) => {
      const removal = `(${defineRemovals})(); for (const name of ${JSON.stringify(AT_START_UP)}) removals[name]();`;
      const entry = (await (await route.fetch()).text()).replace(/import\s*("[^"]+")/, "await import($1)");
      await route.fulfill({ contentType: "text/javascript", body: removal + entry });
    });
  await sabotage(gm);
  await gm.reload();
  await untilReady(gm);
  const player = await table.join("player", sabotage);
  await gm.evaluate(() => [ui.actors, ui.combat, ui.compendium].forEach((tab) => tab.render()));
  const told = async () =>
    (await notifications(gm).allTextContents()).map((text) => /: (.*?) did not work/.exec(text)?.[1]).sort();
  const parts = [
    "ordering the compendia by game",
    "ordering the settings by game",
    "roll links in text",
    "the buttons in the sidebar's directories",
    "the buttons on the combat tracker",
    "the labels on the combat tracker",
    "the welcome's button in the settings",
    "token bars and status icons",
  ];
  await expect.poll(told).toEqual(parts);
  await gm.evaluate(() => document.getElementById("notifications").replaceChildren());
  await expectPlayable(player, uuid);
  await say(player, "/pool 3");
  await expect(lastCard(gm)).toContainText(/success|botch/i);
  await expect(notifications(player)).toHaveCount(0);

  const later = (await gm.evaluate(() => Object.keys(globalThis.removals))).filter(
    (name) => !AT_START_UP.includes(name),
  );
  for (const name of later) {
    await test.step(name, async () => {
      await gm.evaluate((key) => void globalThis.removals[key](), name);
      if (name === "the editor's save") {
        const sheet = await openSheet(gm, uuid);
        const editSwitch = sheet.getByRole("switch", { name: "Edit" });
        await editSwitch.click();
        await button(sheet, "Edit text").click();
        await editSwitch.click();
      }
      await expectPlayable(gm, uuid);
    });
  }
  expect(await told()).toEqual(["saving an open text editor for you (use its own Save button)"]);
  // Each part logs its failure once, on each client that meets it, and nothing else goes wrong.
  const logged = table.problems.splice(0);
  expect(logged.filter((line) => line.startsWith("gm:"))).toHaveLength(parts.length + 1);
  expect(new Set(logged).size).toBe(logged.length);
});

test("scripts that fail to arrive are fetched again, and an update asks for a reload", async ({
  table,
  gm,
  systemFolder,
}) => {
  const uuid = await importActor(gm, "demons", "Farisyya", { owner: "player" });
  // Every game's script imports this one, so the browser gives up on those too.
  const SHARED = "**/scripts/shared-*";
  const player = await table.join("player", (page) => page.route(SHARED, (route) => route.abort()));
  await say(gm, "/pool 3");
  await player.evaluate(
    (id) =>
      fromUuidSync(id)
        .sheet.render({ force: true })
        .catch(() => {}),
    uuid,
  );
  await expect(notifications(player).last()).toContainText("could not be fetched");
  await expect(lastCard(player)).toContainText("could not be fetched");

  // The connection returns, but this browser is made to remember the failure, as many do.
  await player.route(SHARED, (route) =>
    route.request().resourceType() === "fetch" ? route.continue() : route.abort(),
  );
  await expect(lastCard(player).locator(".eh-outcome")).toBeVisible({ timeout: 15_000 });
  await expectPlayable(player, uuid);
  // No script may run twice, or wait for itself through a circle of imports.
  const scripts = readdirSync(`${systemFolder}/scripts`).map((file) => `./${file}`);
  const registered = await player.evaluate(async (files) => {
    const seen = [];
    const { registerHelper } = Handlebars;
    Handlebars.registerHelper = (...args) => (seen.push(args), registerHelper(...args));
    await Promise.all(files.map(globalThis.exaltedHacksImport));
    return seen.length;
  }, scripts);
  expect(registered, "the shared script registers its helpers once").toBe(0);

  await gm.route("**/scripts/*", (route) => route.fulfill({ status: 404 }));
  await gm.route("**/exalted-hacks.js", (route) =>
    route.fulfill({ body: 'import"./scripts/start-newer.js";' }),
  );
  await gm.evaluate(() => game.system.api.selfCheck().catch(() => {}));
  await expect(notifications(gm)).toHaveText([/has been updated.*Reload/]);
  await settle(gm);
  expect(table.problems.splice(0).filter((line) => !/ERR_FAILED|404/.test(line))).toEqual([]);
});
