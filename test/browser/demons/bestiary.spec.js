import { readFileSync } from "node:fs";
import {
  addItem,
  closeWindows,
  countWrites,
  expect,
  importActor,
  openSheet,
  openTab,
  test,
  tokenStrip,
  update,
} from "../support/table.js";
import { asWritten, button, figure, openBestiary } from "./helpers.js";

test.use(asWritten);

const fixture = (name) => readFileSync(new URL(`../../fixtures/demons/${name}`, import.meta.url), "utf8");
const actorNames = (page) => page.evaluate(() => game.actors.map((actor) => actor.name).sort());

async function paste(gm, text) {
  await button(await openBestiary(gm), "Paste demons").click();
  const window = gm.locator("#exalted-hacks-paste-demons");
  // A paste arrives as one event. Playwright's `fill` is too slow for a whole bestiary.
  await window.getByRole("textbox", { name: "Pasted text" }).evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
  return window;
}

test("the GM filters the bestiary and drags from the result", async ({ gm, player }) => {
  const bestiary = await openBestiary(gm);
  const breeds = bestiary.getByRole("listitem");
  await button(bestiary.getByRole("group", { name: "Kind" }), "Demon").click();
  await expect(breeds).toHaveCount(26);
  await button(bestiary.getByRole("group", { name: "Enlightenment" }), "2").click();
  await button(bestiary.getByRole("group", { name: "Use" }), "Craft").click();
  await expect(breeds).toHaveText([/Ashkevar/, /Kordroma/, /Orrowen/]);
  await bestiary.getByRole("searchbox").pressSequentially("midnight");
  await expect(breeds).toHaveText([/Kordroma/]);

  await breeds.dragTo(tokenStrip(gm));
  await expect(button(tokenStrip(player), "Open Kordroma (1)")).toBeVisible();
  await expect(breeds).toHaveCount(1);
  await button(bestiary, "Add one Kordroma to the world").press("Enter");
  await expect(gm.locator(".eh-demon")).toContainText("its own formula gives");

  const seen = () => player.evaluate(() => game.actors.filter((actor) => actor.visible).length);
  expect(await seen()).toBe(0);
  await button(gm.locator(".eh-demon"), "Players can see Kordroma (2)").click();
  await expect.poll(seen).toBe(1);

  await expect(button(await openTab(player, "Actors"), "Bestiary")).toHaveCount(0);
  expect(await player.evaluate(() => game.packs.get("exalted-hacks.demons").visible)).toBe(false);
});

test("a paste is previewed with its problems, and created only on confirmation", async ({ gm }) => {
  let window;
  const text = `Found these\n\n${fixture("printed.txt")}${fixture("missing-physical.txt")}`;
  const writes = await countWrites(gm, async () => {
    window = await paste(gm, text);
    await expect(window.getByRole("status")).toHaveText("Read: 2. Problems: 3.");
  });
  expect(writes).toBe(0);
  await expect(window).toContainText("Line 1: Not read: “Found these”.");
  await expect(window).toContainText("Ossuvel, the Lantern Eels was left out: it has no readable Physical.");
  const kordroma = window.locator(".eh-panel").last();
  await expect(kordroma).toContainText("Line 32: DV is printed as 1, but the formula gives 2.");
  await kordroma.getByRole("checkbox", { name: "Keep the printed figure" }).check();
  await expect(kordroma.getByRole("listitem").filter({ hasText: /^DV/ })).toHaveText("DV 1");

  await button(window, "Create 2").dblclick();
  await expect(window).toBeHidden();
  expect(await actorNames(gm)).toEqual(["Farisyya", "Kordroma"]);
  await button(gm.getByRole("group", { name: "Kind" }), "Demon").click();
  await expect(gm.locator("#exalted-hacks-bestiary").getByRole("listitem")).toHaveCount(28);
  await closeWindows(gm);
  await (await openTab(gm, "Actors")).getByText("Kordroma", { exact: true }).click();
  const sheet = gm.locator(".eh-demon");
  await expect(figure(sheet, "dv")).toContainText("Overridden: 1");
  await expect(sheet).toContainText("Professional Pride");
});

test("pasted markup stays text", async ({ gm }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const window = await paste(
    gm,
    fixture("plain.txt").replace(/Ossuvel|smoke|Cold Lamp|Exact Sums|Hide/g, markup),
  );
  await expect(window.locator(".eh-panel")).toContainText(markup);
  await button(window, "Create 1").click();
  const sheet = gm.locator(".eh-demon");
  await expect(sheet).toContainText(`They swim through ${markup}`);
  await expect(gm.locator('img[src="x"]')).toHaveCount(0);
});

test("too much is refused, and the text is kept", async ({ gm }) => {
  const text = "Physical: 1; Social: 1; Mental: 1; Enlightenment: 1\nImp\n".repeat(501);
  const window = await paste(gm, text);
  await expect(window).toContainText("more than 500 demons");
  await expect(button(window, "Create 0")).toBeDisabled();
  await expect(window.getByRole("textbox")).toHaveValue(text);
});

test("the whole bestiary exports, and pastes back as the same demons", async ({ gm }) => {
  await button(await openBestiary(gm), "Export these").click();
  await button(gm, "Copy").click();
  const text = await gm.evaluate(() => navigator.clipboard.readText());
  expect(text).not.toContain("\\");
  await closeWindows(gm);

  // Filling in a thousand lines is far slower than the paste that a user makes.
  const window = await paste(gm, "");
  await window.getByRole("textbox", { name: "Pasted text" }).press("ControlOrMeta+V");
  await expect(window.getByRole("status")).toHaveText("Read: 38. Problems: 0.");
  await button(window, "Create 38").click();
  await expect(window).toBeHidden();
  const [packed, pasted] = await gm.evaluate(async () => {
    const words = (html) =>
      new DOMParser().parseFromString(html, "text/html").body.textContent.replace(/\s/g, "");
    const essentials = ({ name, system, items }) => [
      name,
      {
        ...system.toObject(),
        description: words(system.description),
        items: items.map((item) => [item.name, item.system.toObject()]),
      },
    ];
    const packs = ["demons", "elementals", "ghosts"].map((name) => game.packs.get(`exalted-hacks.${name}`));
    const originals = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return [originals, game.actors.contents].map((actors) => Object.fromEntries(actors.map(essentials)));
  });
  expect(pasted).toEqual(packed);
});

test("a demon's gear and Styles go by name, and one that cannot be found is reported", async ({ gm }) => {
  const uuid = await importActor(gm, "demons", "Kordroma");
  await update(gm, await addItem(gm, uuid, "armoury", "Daiklave"), { "system.bond": "attuned" });
  await update(gm, await addItem(gm, uuid, "armoury", "Breastplate"), { "system.equipped": false });
  await update(gm, await addItem(gm, uuid, "styles", "Snake Style"), { "system.rank": 2 });
  await update(gm, await addItem(gm, uuid, "armoury", "Knife"), { name: "Tooth of the Loom" });
  await button(await openSheet(gm, uuid), "Export as text").click();
  const text = await gm.getByRole("textbox", { name: "Stat blocks" }).inputValue();
  expect(text).toContain("Holds: Daiklave (attuned)\nHolds: Breastplate (stowed)\nHolds: Snake Style (2)\n");
  await closeWindows(gm);

  const window = await paste(gm, text.replace("Snake Style", "snake  STYLE"));
  await expect(window.getByRole("status")).toHaveText("Read: 1. Problems: 1.");
  await expect(window).toContainText("“Tooth of the Loom” was left out");
  await button(window, "Create 1").click();
  await expect(window).toBeHidden();
  const [original, pasted] = await gm.evaluate(() =>
    game.actors.map(({ items }) =>
      items.filter(({ type }) => type !== "principle").map(({ name, system }) => [name, system.toObject()]),
    ),
  );
  expect(pasted).toEqual(original.slice(0, 3));
});

test("a long paste previews its first demons and those with a problem, and creates them all", async ({
  gm,
}) => {
  const imp = (_, index) => `Imp ${index + 1}\nPhysical: 1; Social: 1; Mental: 1; Enlightenment: 1\n`;
  const window = await paste(gm, `${Array.from({ length: 60 }, imp).join("")}DV: 9`);
  await expect(window.locator(".eh-panel")).toHaveCount(51);
  await expect(window.locator(".eh-panel").last()).toContainText(/DV is printed as 9[^]*Imp 60/);
  await expect(window).toContainText("not shown here: 9");
  await button(window, "Create 60").click();
  await expect(window).toBeHidden();
  const pictures = await gm.evaluate(() =>
    game.actors.map((actor) => [actor.img, actor.prototypeToken.texture.src]),
  );
  expect(pictures).toHaveLength(60);
  expect(pictures.filter(([portrait, token]) => portrait !== token)).toEqual([]);
  expect(new Set(pictures.flat()).size).toBeGreaterThan(1);
});
