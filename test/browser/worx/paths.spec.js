import {
  addItem,
  dragFromCompendium,
  expect,
  expectAccessible,
  findOffer,
  importActor,
  lastCard,
  notifications,
  openSheet,
  read,
  screenshot,
  setTheme,
  test,
  update,
} from "../support/table.js";
import { answer, click, createExalt, openOn, openStep, pathCard } from "./paths-support.js";

const solar = { kind: "solar", caste: "dawn", essence: 2, motes: { value: 20 }, primaryVirtue: "valor" };
const purse = (sheet) => sheet.locator(".eh-worx-purse b");

test("a lock says why, and only the GM can lift it", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, solar, { solar: 1 });
  const sheet = await openOn(player, uuid, "Paths");
  await dragFromCompendium(player, "worx-disciplines", "Valor", sheet.locator(".eh-body"));
  const valor = pathCard(sheet, "Valor");
  await expect(valor).toContainText("Needs Solar Path 2.");
  await expect(valor.getByRole("button", { name: /^Buy/ })).toHaveCount(0);
  await expect(valor.getByRole("checkbox")).toHaveCount(0);

  await click(valor, "Ask the GM's leave");
  await click(gm.locator(".chat-message", { hasText: "Needs Solar Path 2." }).last(), "Give leave");
  await expect(purse(sheet)).toHaveText("190");
  await expect(valor).toContainText("Needs Solar Path 2.");
});

test("the GM awards the party, raises for free and overrules a limit", async ({ gm, player, player2 }) => {
  const uuid = await createExalt(gm, player, solar, {}, 0);
  const other = await createExalt(gm, player2, {}, {}, 0);
  const sheet = await openOn(gm, uuid, "Ledger");
  await click(sheet, "Party table");
  const party = gm.locator('.application[id^="exalted-hacks-party"]');
  await party.getByRole("spinbutton", { name: "XP" }).fill("30");
  await click(party, "Award");
  await expect(notifications(gm).last()).toContainText("Give a reason");
  await party.getByLabel("Reason").fill("The <b>siege</b>");
  await click(party, "Award");
  await party.evaluate(({ id }) => foundry.applications.instances.get(id).close());
  const theirs = await openOn(player2, other, "Ledger");
  await expect(theirs.getByRole("row", { name: /The <b>siege<\/b>/ })).toContainText("+30");
  await expect(theirs.getByRole("button", { name: "Award", exact: true })).toHaveCount(0);

  await click(sheet, "Advance", "tab");
  await click(sheet, "Sense 2");
  await expect(gm.getByRole("dialog")).toContainText("Costs 50 XP, with 30 to spend");
  await answer(gm, "Yes");
  await sheet.getByLabel("Raise for free").check();
  await click(sheet, "Charm 3");
  await expect(purse(sheet)).toHaveText("-20");
  await click(gm.locator(".chat-message", { hasText: "siege" }).last(), "Undo all");
  await answer(gm, "Yes");
  await expect(theirs.getByRole("row", { name: /siege/ })).toHaveCount(0);
});

test("a scene-long rank is paid once, runs, ends and undoes", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, { ...solar, motes: { value: 5 } }, { solar: 2, valor: 4 });
  const sheet = await openOn(player, uuid, "Paths");
  const valor = await openStep(sheet, "Valor", 4);
  await click(valor, "Begin");
  await expect(sheet.locator(".eh-tracks")).toContainText("Only a Scratch");
  await expect(sheet.getByRole("spinbutton", { name: "Motes" })).toHaveValue("1");
  await click(sheet.locator(".eh-worx-running"), "End the scene");
  await click(valor, "Begin");
  await expect(notifications(player).last()).toContainText("Kestrel has too few motes: 4 needed, 1 left.");
  await click(lastCard(player), "Undo");
  await expect(valor.getByRole("button", { name: "End", exact: true })).toBeVisible();
  await click(await openStep(sheet, "Valor", 1), "Show");
  await expect(lastCard(gm)).toContainText("plainly outmatched");
});

test("the Great Curse lends, waives, breaks and resets", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, { ...solar, curseTics: 9 }, { solar: 2, valor: 3 });
  const sheet = await openOn(player, uuid, "Paths");
  const valor = await openStep(sheet, "Valor", 4);
  await expect(valor).toContainText("The Great Curse lends you this rank");
  await click(sheet, "Mark a tic");
  await expect(lastCard(gm)).toContainText("Excess");
  await click(valor, "Pay with a tic");
  await expect.poll(() => read(gm, uuid, "system")).toMatchObject({ curseTics: 12, motes: { value: 20 } });

  await update(gm, uuid, { "system.curseTics": 14 });
  await click(sheet, "Mark a tic");
  await expect(valor).toContainText("Lost to the break");
  await expect(sheet.getByRole("spinbutton", { name: "Motes" })).toHaveValue("35");
  await click(sheet, "End the break");
  await expect.poll(() => read(gm, uuid, "system")).toMatchObject({ curseTics: 0, motes: { value: 35 } });
  await expect(valor).not.toContainText("Lost to the break");
});

test("a Problem that bites earns XP, and a Lunar's shapes bring two more", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, { kind: "lunar", motes: { value: 10 } }, { lunar: 3 }, 0);
  const sheet = await openOn(player, uuid, "Character");
  await click(sheet, /It bites.*Tell/);
  await click(sheet, "Paths", "tab");
  await expect(purse(sheet)).toHaveText("10");
  await click(sheet, "Shapes", "tab");
  await sheet.getByLabel("Learn a shape").selectOption({ label: "Wolf (Beast)" });
  await click(sheet, "Take · 3 motes");
  await expect(sheet.getByRole("spinbutton", { name: "Motes" })).toHaveValue("7");
});

test("the GM writes a path from the item sheet, and a player buys it", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, solar, { solar: 1 });
  const item = await gm.evaluate(async () => {
    const data = { name: "Iron Lung", type: "discipline", ownership: { default: 2 } };
    return (await Item.implementation.create(data)).uuid;
  });
  const editor = await openSheet(gm, item);
  await click(editor, "Add a rank");
  await editor.getByLabel("Name of the rank").fill("Deep Breath");
  await editor.getByLabel("Lasts").selectOption("Always");
  for (const button of ["Add an effect", "Add a gift", "Add a requirement"]) await click(editor, button);
  await editor.getByRole("group", { name: "Essence" }).getByLabel("Rule").selectOption("A stat");
  await editor.getByRole("group", { name: "A stat" }).getByLabel("Body").check();
  await editor.getByRole("group", { name: "A stat" }).getByLabel("Amount").fill("2");
  await editor.getByRole("checkbox", { name: "Vigor" }).check();
  await expectAccessible(editor);
  await screenshot(editor, "worx-discipline-editor");

  const sheet = await openOn(player, uuid, "Paths");
  await click(sheet, "Learn a new path");
  const lung = await findOffer(sheet, "Iron Lung");
  await expect(lung).toContainText("Needs Body 2.");
  await update(gm, uuid, { "system.stats.body": 2 });
  await expect(lung).not.toContainText("Needs Body 2.");
  await click(lung, "Buy Iron Lung 1 for 10 XP");
  await expect.poll(() => read(player, uuid, "system.vitals.boxes")).toEqual([5, 3, 3]);
});

test("artifacts count against the limit by material, and a noble calls a Wyld one", async ({
  gm,
  player,
}) => {
  const give = (uuid, name, family, rating) =>
    gm.evaluate(
      async ([id, data]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", [data])),
      [uuid, { name, type: "artifact", system: { rating, material: { name: family, family } } }],
    );
  const attune = (sheet, name) =>
    click(sheet.locator("[data-item-id]", { hasText: name }), /^Attuned/, "switch");
  const uuid = await createExalt(gm, player, { kind: "solar" }, { solar: 1 });
  await give(uuid, "Sun Blade", "orichalcum", 3);
  await give(uuid, "Dream Fan", "wyld", 2);
  await give(uuid, "Jade Ring", "jade", 1);
  let sheet = await openOn(player, uuid, "Holdings");
  await attune(sheet, "Dream Fan");
  await expect(notifications(player).last()).toContainText("cannot attune the material of Dream Fan");
  await attune(sheet, "Sun Blade");
  await attune(sheet, "Jade Ring");
  await expect(notifications(player).last()).toContainText(
    "Jade Ring would take Kestrel past an artifact limit of 2",
  );

  const ranks = { raksha: 2, nobleRaksha: 4 };
  const noble = await createExalt(gm, player, { kind: "nobleRaksha", motes: { value: 10 } }, ranks);
  await give(noble, "Dream Fan", "wyld", 2);
  sheet = await openOn(player, noble, "Holdings");
  await attune(sheet, "Dream Fan");
  await click(sheet, "Paths", "tab");
  await click(await openStep(sheet, "Noble Raksha Path", 4), "Dream Fan (2 motes)");
  await expect(sheet.getByRole("spinbutton", { name: "Motes" })).toHaveValue("8");
});

for (const theme of ["dark", "light"]) {
  test(`a ready-made character is legal and accessible in the ${theme} theme`, async ({ gm, player }) => {
    const name = theme === "dark" ? "Ysane of the Ninth Ford" : "Odo Marrowgate";
    const uuid = await importActor(gm, "worx-characters", name, { owner: player });
    await update(gm, uuid, { "system.curseTics": 4 });
    await setTheme(player, theme);
    const sheet = await openSheet(player, uuid);
    for (const tab of ["Paths", "Character", "Advance", "Ledger"]) {
      await click(sheet, tab, "tab");
      await expect(sheet.locator(".eh-worx-breaches")).toHaveCount(0);
      await expectAccessible(sheet);
      await screenshot(sheet, `worx-${tab.toLowerCase()}-${theme}`);
    }
    const item = await openSheet(player, await addItem(player, uuid, "worx-disciplines", "Ox-Body Path"));
    await expect(item).toContainText("Needs Body 2.");
    await expectAccessible(item);
    await screenshot(item, `worx-discipline-${theme}`);
  });
}
