import { readFile } from "node:fs/promises";
import { cards, createActor, expect, notifications, openTab, read, test } from "../support/table.js";
import { loadedSystems, readSavedWorld, sheetFaults, typedDocuments, WORLD_FILES } from "./worlds.js";

test("every sub-type is in a saved world", async ({ system }) => {
  const saved = WORLD_FILES.flatMap((file) => typedDocuments(readSavedWorld(file)));
  const held = new Set(saved.map(({ documentName, source }) => `${documentName} ${source.type}`));
  const declared = Object.entries(system.manifest.documentTypes).flatMap(([documentName, types]) =>
    Object.keys(types).map((type) => `${documentName} ${type}`),
  );
  expect(declared.length).toBeGreaterThan(0);
  expect(
    declared.filter((type) => !held.has(type)),
    "see docs/maintainers/stored-worlds.md",
  ).toEqual([]);
});

for (const file of WORLD_FILES) {
  test.describe(file, () => {
    const savedWorld = readSavedWorld(file);
    const documents = typedDocuments(savedWorld);
    test.use({ savedWorld });

    test("opens with every value, sheet and card", async ({ gm }) => {
      test.slow();
      // A migration may move a value. Nothing else may.
      const expected = await gm.evaluate(
        (all) =>
          Object.fromEntries(
            all.map(({ uuid, source }) => [
              uuid,
              fromUuidSync(uuid).system.constructor.migrateData(source.system),
            ]),
          ),
        documents,
      );
      expect(await loadedSystems(gm, documents)).toMatchObject(expected);
      expect(await sheetFaults(gm, documents)).toEqual([]);

      const messages = savedWorld.documents.ChatMessage;
      await expect(cards(gm).locator(".message-content > .eh")).toHaveCount(messages.length);
      // A filled card names actors and changes that do not exist, and may say so.
      for (const { _id } of messages.filter(({ flags }) => !flags.world?.isFilled)) {
        await expect(gm.locator(`[data-message-id="${_id}"] [data-fault]`)).toHaveCount(0);
      }
    });
  });
}

test.describe("export and import", () => {
  const savedWorld = readSavedWorld("format-1.json");
  test.use({ savedWorld });

  async function transfer(gm, name, way, event) {
    await (
      await openTab(gm, "Actors")
    )
      .getByRole("button", { name: `Export or import ${name}`, exact: true })
      .click();
    await gm.getByRole("combobox", { name: "Action" }).selectOption(way);
    const [result] = await Promise.all([
      gm.waitForEvent(event),
      gm.getByRole("button", { name: "Continue" }).click(),
    ]);
    return result;
  }

  test("every actor comes back whole from its JSON file", async ({ gm }) => {
    test.slow();
    const contents = async (uuid) => {
      const { name, img, system, prototypeToken, items } = await read(gm, uuid, "_source");
      const kept = { name, img, system, prototypeToken, items: items.map(({ _stats, ...item }) => item) };
      // Sanitising rich text writes an apostrophe as itself.
      return JSON.parse(JSON.stringify(kept).replaceAll("&#39;", "'"));
    };
    for (const { _id, name, type } of savedWorld.documents.Actor) {
      const buffer = await readFile(await (await transfer(gm, name, "export", "download")).path());
      const blank = await createActor(gm, { name: "Blank", type });
      const chooser = await transfer(gm, "Blank", "import", "filechooser");
      await chooser.setFiles({ name: "actor.json", mimeType: "application/json", buffer });
      await expect.poll(() => contents(blank)).toEqual(await contents(`Actor.${_id}`));
    }
    await expect(notifications(gm)).toHaveCount(0);
  });
});
