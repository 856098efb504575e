import {
  addItem,
  button,
  cardFrom,
  countWrites,
  expect,
  importActor,
  lastCard,
  openSheet,
  read,
  say,
  screenshot,
  setTheme,
  test,
  update,
} from "../support/table.js";

const DESCRIPTION = "system.description";
const secret = (text) => `<section class="secret" id="secret-1"><p>${text}</p></section>`;

test("rich text has secrets that reveal, and links and embeds that stay current", async ({ gm, player }) => {
  const uuid = await importActor(gm, "demons", "Farisyya");
  const item = await addItem(gm, uuid, "armoury", "Daiklave");
  const page = await gm.evaluate(async () => {
    const pages = [{ name: "Lore", text: { content: "<p>Old lore.</p>" } }];
    return (await JournalEntry.create({ name: "Book", pages })).pages.contents[0].uuid;
  });
  const links = `<p>She bears @UUID[.Item.${item.split(".").at(-1)}]. [[/r 1d6]] [[/pool 2]]</p><p>@Embed[${page}]</p>`;
  await update(gm, uuid, {
    [DESCRIPTION]: `${links}${secret("She lies.")}<script>bad()</script>`,
    "ownership.default": 2,
  });
  expect(await read(gm, uuid, DESCRIPTION)).not.toContain("bad()");
  const [sheet, watched] = [await openSheet(gm, uuid), await openSheet(player, uuid)];
  await expect(watched).toContainText("She bears Daiklave.");
  await expect(watched).not.toContainText("She lies.");
  await expect(sheet.locator(".eh-roll-link")).toHaveCount(1);
  await expect(await cardFrom(sheet.locator(".inline-roll").first(), [4])).toContainText("4");

  await update(gm, page, { "text.content": "<p>New lore.</p>" });
  await update(gm, item, { name: "Dawn" });
  await expect(sheet).toContainText(/She bears Dawn\..*New lore/s);
  for (const theme of ["dark", "light"]) {
    await setTheme(gm, theme);
    await button(sheet, "Reveal").scrollIntoViewIfNeeded();
    await screenshot(sheet, `rich-text-${theme}`);
  }

  await button(sheet, "Reveal").click();
  await expect(watched).toContainText("She lies.");
  await expect(button(watched, "Hide")).toHaveCount(0);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await button(sheet.locator("prose-mirror"), "Hide").click();
  await expect(watched).not.toContainText("She lies.");

  await update(gm, item, { [DESCRIPTION]: secret("It is cursed.") });
  await button(sheet, "Dawn").first().click();
  await button(sheet.locator(".eh-holding"), "Reveal").click();
  await expect.poll(() => read(gm, item, DESCRIPTION)).toContain("secret revealed");
});

test("an editor keeps toolbar edits and dropped links, and never saves old text over new", async ({ gm }) => {
  const uuid = await importActor(gm, "demons", "Farisyya");
  const item = await gm.evaluate(async () => (await Item.create({ name: "Oath", type: "principle" })).uuid);
  await update(gm, uuid, { [DESCRIPTION]: "Bare words" });
  const sheet = await openSheet(gm, uuid);
  const editSwitch = sheet.getByRole("switch", { name: "Edit" });
  const description = () => read(gm, uuid, DESCRIPTION);
  await editSwitch.click();
  await button(sheet, "Edit text").click();
  await update(gm, uuid, { [DESCRIPTION]: "<p>Newer.</p>" });
  expect(await countWrites(gm, () => button(sheet, "Save text").click())).toBe(0);

  await button(sheet, "Edit text").click();
  await update(gm, uuid, { [DESCRIPTION]: "<p>Newest.</p>" });
  await button(sheet, "Insert a rule").click();
  await editSwitch.click();
  await expect.poll(description).toContain("<hr>");

  await editSwitch.click();
  await button(sheet, "Edit text").click();
  const held = await read(gm, uuid, "items.size");
  const dataTransfer = await gm.evaluateHandle((dragged) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: dragged }));
    return transfer;
  }, item);
  await sheet.locator("prose-mirror").getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await editSwitch.click();
  await expect.poll(description).toContain(`@UUID[${item}]`);
  await expect.poll(() => read(gm, uuid, "items.size")).toBe(held);
});

test("what a module adds to a card stays, and a hook follows each draw", async ({ gm }) => {
  await gm.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").prepend("[before]");
      html.querySelector(".message-content").append("[after]");
    });
    Hooks.on("exalted-hacks.renderCard", ({ message, element }) => element.append(`[in ${message.type}]`));
  });
  await say(gm, "/pool 3");
  const content = lastCard(gm).locator(".message-content");
  await expect(content).toHaveText(/^\[before\].*success.*\[in [\w-]+\]\[after\]$/is);
  await expect(content.locator("> *")).toHaveCount(1);
});
