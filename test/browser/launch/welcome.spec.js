import { GAMES } from "../support/games.js";
import * as table from "../support/table.js";
import { actorNamed, inBothThemes, offeredTypes, openWelcome, welcomeOf } from "./support.js";

const { expect, test, lastCard, openTab, read, settle } = table;

test.use({ settings: {} });

const packFolders = (page) => page.locator("#compendium summary");
const listedSettings = (page) => page.locator("#settings .setting");

test("the GM picks a game, and the others stay out of sight until switched on", async ({ gm, player }) => {
  const welcome = welcomeOf(gm);
  const tile = (name) => welcome.getByRole("button", { name: new RegExp(`^${name}`) }).first();
  await expect(welcome.locator(".eh-game")).toHaveCount(GAMES.length);
  await expect(welcomeOf(player)).toHaveCount(0);
  await inBothThemes(welcome, "tiles");
  const older = await table.importActor(gm, "world-characters", "Seven Reeds", { owner: player });

  await tile("WORX").press("Enter");
  await expect(tile("WORX")).toHaveAttribute("aria-pressed", "true");
  await expect(tile("WORX")).toBeFocused();
  await inBothThemes(welcome, "steps");
  await expect(packFolders(gm)).toHaveText(["WORX", "Every game"]);
  await expect(packFolders(player)).toHaveText(["WORX", "Every game"]);
  await expect(listedSettings(gm).filter({ hasText: /Second Edition:|Reincarnated:/ })).toHaveCount(0);
  const actorTypes = ["worx-exalt", "worx-mob", "threat", "demon"];
  expect(await offeredTypes(gm, "Actor")).toEqual({ types: actorTypes, selected: "worx-exalt" });
  const { types: itemTypes, selected } = await offeredTypes(gm, "Item");
  expect([selected, itemTypes[0]]).toEqual(["discipline", "discipline"]);
  expect(itemTypes).toContain("artifact");
  expect(itemTypes).not.toContain("playbook");

  await test.step("a character of a game that is off still plays", async () => {
    const sheet = await table.openSheet(player, older);
    await sheet.locator('[data-do="roll"]').first().click();
    await expect(lastCard(gm)).toContainText("Seven Reeds");
  });

  await welcome.getByRole("checkbox", { name: "Second Edition" }).check();
  await expect(packFolders(player)).toHaveText(["WORX", "Every game", "Second Edition"]);
  await expect(listedSettings(gm).filter({ hasText: "Second Edition: patterning" })).toHaveCount(1);
  expect((await offeredTypes(gm, "Actor")).types).toEqual([...actorTypes, "second-exalt"]);

  await tile("Second Edition").click();
  await expect(packFolders(gm)).toHaveText(["Second Edition", "Every game"]);
  await expect(
    listedSettings(gm)
      .filter({ hasText: /Second Edition:|Apply results/ })
      .first(),
  ).toContainText("Second Edition:");

  await gm.reload();
  await table.untilReady(gm);
  await expect(packFolders(gm)).toHaveText(["Second Edition", "Every game"]);
  await openTab(gm, "Settings");
  await expect(listedSettings(gm).filter({ hasText: "Reincarnated:" })).toHaveCount(0);
  await expect(welcome).toHaveCount(0);
  await expect((await openWelcome(gm)).locator("[aria-pressed=true]")).toContainText("Second Edition");
  await expect((await openTab(player, "Settings")).getByText("Games and starters")).toHaveCount(0);
});

test(
  "a starter goes from the welcome to a player's first roll",
  { tag: "@installed" },
  async ({ gm, player }) => {
    const welcome = welcomeOf(gm);
    await welcome.getByRole("button", { name: /^Exalted World/ }).click();
    await welcome.getByRole("button", { name: "Import the starter" }).dblclick();
    await welcome.getByRole("button", { name: "Deal them out" }).waitFor();
    await inBothThemes(welcome, "starter");
    await expect(await openTab(gm, "Actors")).toContainText("Harrow of the Dawn");
    await expect(await openTab(gm, "Journal")).toContainText("The Well That Told");
    await openTab(gm, "Chat");
    await welcome.getByRole("button", { name: "Deal them out" }).click();
    const playerOf = (name) => welcome.getByRole("combobox", { name: `Player of ${name}` });
    await expect(playerOf("Seven Reeds").locator(":checked")).toHaveText("Player 2");
    await expect(table.cards(player)).toHaveText([/You play Harrow of the Dawn/]);

    await lastCard(player).getByText("Harrow of the Dawn").click();
    const sheet = player.locator(".application.sheet");
    const target = sheet.getByRole("combobox", { name: "Target" });
    await test.step("no foe is named to a player until the GM brings it in", async () => {
      await expect(target).toContainText("Seven Reeds");
      await expect(target).not.toContainText(/Imperial Knight|Hungry Ghost/);
      const seen = () => player.evaluate(() => game.actors.filter((a) => a.visible).map((a) => a.name));
      expect(await seen()).toEqual(["Harrow of the Dawn"]);
      await welcome.getByRole("button", { name: "Players can see Imperial Knight" }).click();
      await expect.poll(seen).toEqual(["Harrow of the Dawn", "Imperial Knight"]);
    });
    await target.selectOption("Imperial Knight");
    await sheet
      .getByRole("button", { name: /^Smite a Foe/i })
      .first()
      .click();
    await expect(lastCard(gm)).toContainText("against Imperial Knight");

    await test.step("the opening links to the imported foes, and is the GM's alone", async () => {
      await welcome.getByRole("button", { name: "Read the opening" }).click();
      const opening = gm.locator(".viewer");
      await expect(opening).toContainText("our addition, model-written");
      const knight = await actorNamed(gm, "Imperial Knight");
      await expect(opening.locator(".content-link", { hasText: "Imperial Knight" })).toHaveAttribute(
        "data-uuid",
        knight,
      );
      await inBothThemes(opening, "opening");
      await opening.getByRole("button", { name: "Close" }).click();
      await expect(await openTab(player, "Journal")).not.toContainText("The Well That Told");
      await expect(player.locator('[data-pack$="-starter"]')).toHaveCount(0);
    });

    const harrow = await actorNamed(gm, "Harrow of the Dawn");
    await expect.poll(() => read(gm, harrow, "prototypeToken.actorLink")).toBe(true);
    await test.step("restoring adds what was deleted and resets nothing", async () => {
      await table.update(gm, harrow, { "system.harm": 2 });
      const sizes = () => gm.evaluate(() => [game.actors.size, game.folders.size, game.journal.size]);
      const whole = await sizes();
      await gm.evaluate(async () => void (await game.actors.getName("Well Sprite").delete()));
      await welcome.getByRole("button", { name: "Restore what is missing" }).click();
      await welcome.getByRole("button", { name: "Read the opening" }).waitFor();
      expect(await sizes()).toEqual(whole);
      await expect.poll(() => read(gm, harrow, "system.harm")).toBe(2);
    });

    await test.step("another game's starter imports from its compendium", async () => {
      await (await table.openCompendium(gm, "worx-starter")).getByText("The Wall Is Listening").click();
      await gm.getByRole("button", { name: "Import Adventure" }).click();
      await expect(gm.locator(".viewer")).toHaveCount(0);
      await expect(table.notifications(gm)).toContainText("The Wall Is Listening is imported.");
      expect(await read(gm, await actorNamed(gm, "Hurdigaunt"), "system.shownFace")).toBe("worx");
      await gm.locator(".compendium-directory").getByRole("button", { name: "Close" }).click();
    });

    await test.step("importing from the compendium again keeps what has been played", async () => {
      await gm.evaluate(async () => void (await game.actors.getName("Well Sprite").delete()));
      await (await table.openCompendium(gm, "world-starter")).getByText("The Well That Told").click();
      await gm.getByRole("button", { name: "Import Adventure" }).click();
      await expect(table.notifications(gm).filter({ hasText: "left as they were" })).toBeVisible();
      await expect.poll(() => read(gm, harrow, "system.harm")).toBe(2);
      await expect.poll(() => read(player, harrow, "isOwner")).toBe(true);
      await expect(await openTab(gm, "Actors")).toContainText("Well Sprite");
      await gm.locator(".compendium-directory").getByRole("button", { name: "Close" }).click();
    });

    await test.step("a character can be taken back and another given", async () => {
      await playerOf("Harrow of the Dawn").selectOption("No player");
      await expect.poll(() => player.evaluate(() => game.user.character)).toBeNull();
      await playerOf("Mother of Embers").selectOption("Player 1");
      await expect(lastCard(player)).toContainText("You play Mother of Embers");
      await settle(gm);
      await expect.poll(() => read(player, harrow, "isOwner")).toBe(false);
      expect(await player.evaluate(() => game.user.character.name)).toBe("Mother of Embers");
    });
  },
);

test("each starter has a map, and plays if the map fails", async ({ gm, player }) => {
  const welcome = welcomeOf(gm);
  await welcome.getByRole("button", { name: /^Exalted World/ }).click();
  await gm.evaluate(() => void Hooks.once("preCreateScene", () => false));
  await welcome.getByRole("button", { name: "Import the starter" }).click();
  await expect(table.notifications(gm)).toContainText("The map Nine Ladles could not be set up");
  await welcome.getByRole("button", { name: "Deal them out" }).click();
  await expect(lastCard(player)).toContainText("You play Harrow of the Dawn");

  await welcome.getByRole("button", { name: "Add the map" }).click();
  await welcome.getByRole("button", { name: "Show the map" }).waitFor();
  await inBothThemes(welcome, "map");
  await welcome.getByRole("button", { name: "Show the map" }).click();
  await expect(table.tokenStrip(player)).toContainText("Imperial Knight (1)");
  await expect(table.tokenStrip(player)).not.toContainText("Hungry Ghost");
  const sheet = await table.openSheet(player, await actorNamed(gm, "Harrow of the Dawn"));
  await sheet.getByRole("combobox", { name: "Target" }).selectOption("Imperial Knight (1)");
  await sheet
    .getByRole("button", { name: /^Smite a Foe/i })
    .first()
    .click();
  await expect(lastCard(gm)).toContainText("against Imperial Knight (1)");

  for (const id of GAMES) {
    await gm.evaluate(async (pack) => {
      const [starter] = await game.packs.get(pack).getDocuments();
      await starter.import();
    }, `exalted-hacks.${id}-starter`);
  }
  await expect
    .poll(() => gm.evaluate(() => game.scenes.filter(({ thumb }) => thumb).length))
    .toBe(GAMES.length);
  const maps = await gm.evaluate(() =>
    Promise.all(
      game.scenes
        .filter(({ thumb }) => thumb)
        .map(async ({ active, levels, initialLevel, tokens, width, height }) => {
          const image = new Image();
          image.src = levels.find(({ _id }) => _id === initialLevel).background.src;
          await image.decode();
          return {
            active,
            fits: image.naturalWidth === width && image.naturalHeight === height,
            seeing: tokens.filter(({ actorLink, sight }) => actorLink && sight.enabled).length,
            faulty: tokens.filter((token) => !token.actor || !token.lockRotation).length,
          };
        }),
    ),
  );
  expect(maps).toEqual(GAMES.map((_, index) => ({ active: index === 0, fits: true, seeing: 4, faulty: 0 })));
});

test("a starter's map is shown at once in a world with no active scene", async ({ gm }) => {
  // The table always has a scene in view, so only the question is answered as an empty world would.
  await gm.evaluate(() => {
    const inView = { get: () => game.scenes.find(({ active }) => active) };
    Object.defineProperties(game.scenes, { active: { value: undefined }, current: inView, viewed: inView });
  });
  await welcomeOf(gm).getByRole("button", { name: /^WORX/ }).click();
  await welcomeOf(gm).getByRole("button", { name: "Import the starter" }).click();
  await expect(table.tokenStrip(gm)).toContainText("Hurdigaunt (1)");
});
