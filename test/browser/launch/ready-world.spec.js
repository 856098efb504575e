import readyWorld from "../../table/ready-world.json" with { type: "json" };
import { GAMES } from "../support/games.js";
import * as table from "../support/table.js";
import { inBothThemes, welcomeOf } from "./support.js";

const { expect, test, lastCard, openSheet, closeWindows } = table;

test.use({ seed: readyWorld, settings: {} });
test.slow();

/** A player's characters, each with its game and the name of the foe that they can see. */
const castOf = (player) =>
  player.evaluate(() =>
    game.actors
      .filter((actor) => actor.isOwner)
      .map(({ uuid, name, type, folder }) => {
        const foes = game.folders.find((inner) => inner.folder === folder && inner.name.endsWith("foes"));
        const foe = foes.contents.find(({ visible }) => visible).name;
        return { uuid, name, game: type.split("-")[0], foe, folder: foes.name };
      }),
  );

test("a newcomer rolls in every game, and finds its rules from the sheet and the card", async ({
  player,
  gm,
}) => {
  await expect(welcomeOf(gm)).toHaveCount(0);
  await expect(table.cards(player)).toHaveText([/Start here/, /Player 1 plays:\s*Harrow of the Dawn/]);
  await table.screenshot(player, "launch-ready-chat");
  await table.openTab(player, "Actors");
  await table.screenshot(player, "launch-ready-actors");
  const cast = await castOf(player);
  expect(cast.map(({ game }) => game).sort()).toEqual(GAMES.toSorted());

  for (const { uuid, name, game, foe, folder } of cast) {
    const sheet = await openSheet(player, uuid);
    const target = sheet.getByRole("combobox", { name: "Target" });
    const option = target.locator(`optgroup[label="${folder}"] option`, { hasText: foe });
    await target.selectOption(await option.getAttribute("value"));
    await expect(option).toHaveJSProperty("selected", true);
    await sheet.locator('[data-do="roll"]').first().click();
    await expect(lastCard(player).locator(".message-header")).toContainText(name);
    await table.screenshot(player, `launch-ready-${game}`);

    const book = player.locator(`.viewer[id*="${game}-rules"]`);
    await sheet.getByRole("link", { name: "Rulebook" }).press("Enter");
    await expect(book.locator("article > h2")).toHaveText("The rules in brief");
    await lastCard(player).getByRole("link", { name: "Rulebook" }).click();
    await expect(book.locator("article > h2")).not.toHaveText("The rules in brief");
    await book
      .getByRole("button", { name: /^Our r/ })
      .first()
      .click();
    await expect(book.locator(".eh-ruling")).toContainText("this system's rulings");
    await closeWindows(player);
  }

  await test.step("links between pages of the manual lead between pages of the journals", async () => {
    const book = await openSheet(player, await table.packUuid(player, "worx-rules", "WORX"));
    await book.getByRole("button", { name: "WORX", exact: true }).click();
    await book.locator(".content-link", { hasText: "WORX dice" }).click();
    await book.locator(".content-link", { hasText: "Our rulings" }).click();
    await expect(book.locator("article > h2")).toHaveText("Our rulings");
    await inBothThemes(book, "rulebook");
  });

  await test.step("no link in any rulebook or opening is broken", async () => {
    const links = await gm.evaluate(async () => {
      const packs = game.packs.filter(({ metadata }) => metadata.name.endsWith("rules"));
      const books = [
        ...game.journal,
        ...(await Promise.all(packs.map((pack) => pack.getDocuments()))).flat(),
      ];
      const html = books.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
      const uuids = [...html.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
      const found = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
      const broken = [
        ...uuids.filter((_, index) => !found[index]),
        ...(html.match(/href="(?!http)[^"]*/g) ?? []),
      ];
      return { count: uuids.length, broken };
    });
    expect(links.count).toBeGreaterThan(15);
    expect(links.broken).toEqual([]);
  });
});
