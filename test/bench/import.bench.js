/** Times the two macro calls that read other people's text, at doubling sizes, and the window that imports. */
import { readFileSync } from "node:fs";
import { button, openTab, test } from "../browser/support/table.js";
import { record, SHARES } from "./figures.js";

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
const [warden, zoe, book] = ["import/eel-warden.txt", "import/zoe.ecg", "charms/book.txt"].map(fixture);
const filler = (unit, share) => unit.repeat((share * 980_000) / Buffer.byteLength(unit));
const npc = (notes) => JSON.stringify({ name: "Toad", type: "npc", system: { pools: { combat: 6 }, notes } });

const TEXTS = [
  ["parseCharms", "1,000 Charms", (share) => `${book}\n`.repeat(share * 250)],
  ["parseCharms", "1,000 Charms on one line", (share) => `${book} `.replace(/\n+/g, " ").repeat(share * 250)],
  ["parseCharms", "1 MB of lone labels", (share) => book + filler("Cost: 1m\n", share)],
  ["importCharacter", "1 MB of unknown lines", (share) => warden + filler("Eel pie\n", share)],
  ["importCharacter", "a 1 MB line", (share) => warden + filler("Melee (3, ", share)],
  [
    "importCharacter",
    "1 MB of XML",
    (share) => zoe.replace("<Mutation ", `${filler("<a><b/></a>", share)}$&`),
  ],
  [
    "importCharacter",
    "1 MB of nested XML",
    (share) => zoe.replace("<Mutation ", `${filler("<a>", share)}$&`),
  ],
  ["importCharacter", "1 MB of JSON", (share) => npc(filler("<p>It is warm.</p>", share))],
  ["importCharacter", "1 MB of nested JSON", (share) => filler("[", share / 2) + filler("]", share / 2)],
];

/** A refusal counts as an answer. */
const timed = (page, call, text) =>
  page.evaluate(
    async ([call, text]) => {
      const start = performance.now();
      const refusal = await game.system.api[call](text).then(
        () => "",
        (error) => (error.name === "RuleError" ? "refused" : Promise.reject(error)),
      );
      return { value: performance.now() - start, note: refusal };
    },
    [call, text],
  );

test.use({ seed: { settings: { game: "second" } } });

test("import: second", async ({ gm }) => {
  const actors = await openTab(gm, "Actors");
  const window = gm.locator(".eh-paste");
  async function report(what, act, shown) {
    const start = performance.now();
    await act();
    await shown.waitFor();
    record({
      table: "import",
      row: `The import window, ${what}`,
      column: "Whole",
      value: performance.now() - start,
    });
  }
  const paste = (text) => () => window.getByLabel("Pasted text").fill(text);
  await report("first opened", () => button(actors, "Import a character").click(), window);
  await report("its first preview", paste(warden), window.getByRole("heading", { name: "Warden" }));
  await report("a later preview", paste(zoe), window.getByRole("heading", { name: "Zoë" }));

  const time = async (call, name, column, text) =>
    record({ table: "import", row: `\`${call}\`, ${name}`, column, ...(await timed(gm, call, text)) });
  await time("importCharacter", "a stat block", "Whole", warden);
  await time("importCharacter", "an Anathema file", "Whole", zoe);
  for (const [call, name, make] of TEXTS)
    for (const [column, share] of Object.entries(SHARES)) await time(call, name, column, make(share));
});
