import { readFileSync } from "node:fs";
import { expect, expectAccessible, openTab, screenshot, setTheme, test } from "../support/table.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url), "utf8");

/** As older versions of Anathema save it: in Latin-1, with its words in CDATA. */
const oldFile = (xml) => ({
  name: "Zoe.ecg",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(xml.replace("UTF-8", "ISO-8859-1").replace(/Zoë[^<]*/, "<![CDATA[$& <b>]]>"), "latin1"),
});

test.use({ seed: { settings: { game: "second" } } });

test("the GM imports a stat block and an Anathema file through one window", async ({ gm }) => {
  await (await openTab(gm, "Actors")).getByRole("button", { name: "Import a character" }).click();
  const window = gm.locator(".application", { has: gm.locator(".eh-paste") });
  const create = window.getByRole("button", { name: /^Create/ });
  await window.getByLabel("Pasted text").fill(fixture("eel-warden.txt"));
  await expect(window).toContainText("Dodge DV is given as 4");
  await setTheme(gm, "light");
  await expectAccessible(window);
  await screenshot(window, "import-stat-block");

  const choose = (xml) => window.getByLabel("Choose files").setInputFiles(oldFile(xml));
  for (const [xml, cause] of [
    [fixture("zoe.ecg").slice(0, 900), "damaged or cut short"],
    [fixture("zoe.ecg").replace("SecondEdition", "CoreRules"), "First Edition"],
    [" ".repeat(1_000_001), "over 1 MB"],
  ]) {
    await choose(xml);
    await expect(window).toContainText(cause);
    await expect(create).toBeDisabled();
  }

  await choose(fixture("zoe.ecg"));
  await expect(window.getByRole("heading", { name: "Zoë of the Salt Road <b>" })).toBeVisible();
  await setTheme(gm, "dark");
  await expectAccessible(window);
  await screenshot(window, "import-file");
  await create.click();
  const sheet = gm.locator(".application", { has: gm.locator(".eh-subtitle") });
  await expect(sheet.locator(".eh-subtitle")).toContainText("Dawn Solar");
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Zoë of the Salt Road <b>"]);
});
