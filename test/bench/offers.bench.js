/** Times a keystroke in the browser of offers, with 2,000 Charms in the world. */
import { button, createActor, importActor, openSheet, test } from "../browser/support/table.js";
import { serveStopwatch, stopwatchFor } from "./support.js";

const WORDS = "heron reed thunder mirror lotus ember glass tiger harvest lantern river".split(" ");
const TRAITS = "melee lore athletics occult presence survival awareness command ranged craft".split(" ");
const nameOf = (at) => `${WORDS[at % 11]} ${WORDS[(at >> 3) % 11]} method ${at}`;

const charms = Array.from({ length: 2000 }, (_, at) => ({
  ...{ name: nameOf(at), type: "charm" },
  system: {
    trait: TRAITS[at % 10],
    minTrait: (at % 5) + 1,
    prerequisites: at < 30 ? [] : [nameOf(10 * Math.floor(at / 30) + (at % 10))],
    description: `<p>${`The ${WORDS[at % 7]} is simply elsewhere when the blow arrives. `.repeat(10)}</p>`,
  },
}));

test("offers: second", async ({ gm }) => {
  await serveStopwatch(gm);
  const time = stopwatchFor(gm, { table: "offers", column: "second" });
  async function report(where, window) {
    await window.locator(".eh-browser").waitFor();
    await time(`A keystroke ${where}`, "keystroke", await window.getAttribute("id"), "thunder mirror method");
  }
  await gm.evaluate(
    async (data) => void (await Item.implementation.createDocuments(data, { render: false })),
    charms,
  );
  const sheet = await openSheet(gm, await importActor(gm, "second-characters", "Ishara Vey"));
  await sheet.getByRole("tab", { name: "Experience" }).click();
  await report("in the list", sheet);
  await button(sheet, "Tree").click();
  await sheet.getByRole("combobox", { name: "Group" }).selectOption("Melee");
  await sheet.locator(".eh-tree-node").nth(70).waitFor();
  await report("in the tree", sheet);
  await time("Turning to the tree or the list", "turning", await sheet.getAttribute("id"), "Tree");

  const blank = await createActor(gm, { name: "Balan", type: "second-exalt" });
  await button(await openSheet(gm, blank), "Build this character").click();
  const builder = gm.locator(".application", { has: gm.locator(".eh-builder") });
  await button(builder.locator(".eh-steps"), "Charms").click();
  await report("in the builder", builder);
});
