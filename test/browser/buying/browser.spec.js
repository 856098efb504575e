import {
  button,
  createActor,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  screenshot,
  setSetting,
  setTheme,
  test,
  update,
} from "../support/table.js";

const LESSONS = {
  "First Lesson": [],
  "Lesson of the Left Hand": ["First Lesson"],
  "Lesson of the Right Hand": ["First Lesson"],
  "Last Lesson": ["Lesson of the Left Hand", "Lesson of the Right Hand", "First Lesson"],
};

test("a player reads a tree of Charms and buys along it, by keyboard", async ({ gm, player }) => {
  await setSetting(gm, "secondTraining", false);
  const uuid = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  await update(gm, uuid, {
    "system.ledger.first": { kind: "award", amount: 30 },
    "system.abilities.lore": 2,
  });
  const charms = Object.entries(LESSONS).map(([name, prerequisites]) => ({
    ...{ name, type: "charm", ownership: { default: 2 } },
    system: { trait: "lore", prerequisites, description: `<p>What ${name} teaches.</p>` },
  }));
  await gm.evaluate(async (data) => void (await Item.implementation.createDocuments(data)), charms);
  const sheet = await openSheet(player, uuid);
  await sheet.getByRole("tab", { name: "Experience" }).click();
  await sheet.getByRole("searchbox").fill("lesson teaches");
  await expect(sheet.locator(".eh-ware")).toHaveCount(4);
  await expectAccessible(sheet);
  await screenshot(sheet, "browser-list");
  await sheet.getByLabel("Available now").check();
  await expect(sheet.locator(".eh-ware")).toHaveText([/First Lesson/]);
  await sheet.getByLabel("Available now").uncheck();

  await sheet.locator(".eh-ware .eh-entry-main").first().click();
  await button(sheet, "Tree").press("Enter");
  const tree = sheet.getByRole("group", { name: "Tree of prerequisites" });
  await expect(tree.locator('[tabindex="0"]')).toHaveText(/First Lesson/);
  await button(sheet, /^Buy First Lesson/).press("Enter");
  await button(tree, "First Lesson (Owned)").press("ArrowRight");
  await expect(tree.locator(":focus")).toHaveAttribute("aria-pressed", "true");
  await button(tree, "Lesson of the Left Hand (Available)").press("ArrowRight");
  await expect(button(tree, "Last Lesson (Locked)")).toBeFocused();
  await expect(sheet.locator(".eh-ware")).toContainText(
    /Needs Lesson of the Left.*What Last Lesson teaches/s,
  );
  for (const theme of ["light", "dark"]) {
    await setTheme(player, theme);
    await expectAccessible(sheet);
    await screenshot(sheet, `browser-tree-${theme}`);
  }
});

test("a builder shows the ranks of paths as a tree", async ({ gm }) => {
  const uuid = await createActor(gm, { name: "Kestrel", type: "worx-exalt", system: { kind: "solar" } });
  await button(await openSheet(gm, uuid), "Build this character").click();
  const builder = gm.locator(".eh-builder");
  await button(builder, "Next").click();
  await button(builder, "Buy Solar Path 1").click();
  await button(builder, "Tree").click();
  await button(builder, "Solar Path 2 (Available)").click();
  await expect(button(builder, "Solar Path 1 (Owned)")).toBeVisible();
  await expectAccessible(builder);
  await screenshot(builder, "browser-builder");
});
