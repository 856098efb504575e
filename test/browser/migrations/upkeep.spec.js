import { closeWindows, lastCard, openSheet, say } from "../support/screen.js";
import { expect, notifications, read, settle, test, untilReady, update } from "../support/table.js";
import { loadedSystems, readSavedWorld, sheetFaults, typedDocuments, withScript } from "./worlds.js";

const FORMAT = "exalted-hacks.format";
const LONG = { timeout: 120_000 };
const reload = (page) => page.reload().then(() => untilReady(page));

/** A later version, in which every model has renamed `formerly` to `description`. */
function laterVersion() {
  const migrate = (system) => {
    if (!("formerly" in system)) return;
    system.description ??= system.formerly;
    delete system.formerly;
  };
  Hooks.once("init", () => {
    for (const model of [CONFIG.Actor, CONFIG.Item].flatMap(({ dataModels }) => Object.values(dataModels))) {
      if (model.schema.has("description")) model.migrations = [...model.migrations, { format: 900, migrate }];
    }
  });
  Hooks.on("preUpdateToken", () => Boolean(sessionStorage.getItem("mayFinish")));
}

const withLaterVersion = withScript(laterVersion);

test.describe("an older world", () => {
  const savedWorld = readSavedWorld("format-1.json");
  const copy = savedWorld.documents.Scene[0].tokens.find(({ delta }) => delta.items?.length);
  copy.delta.system = { ...copy.delta.system, description: "<p>The token's own.</p>" };
  const older = typedDocuments(savedWorld).filter(
    ({ documentName, source }) => documentName !== "ChatMessage" && "description" in source.system,
  );
  const before = Object.fromEntries(older.map(({ uuid, source }) => [uuid, structuredClone(source.system)]));
  for (const { source } of older) {
    source.system.formerly = source.system.description;
    delete source.system.description;
  }
  test.use({ savedWorld });

  test("is migrated by the GM alone, and again after an interruption", async ({ table }) => {
    test.slow();
    const stillOld = () => typedDocuments(table.world).filter(({ source }) => "formerly" in source.system);
    const player = await table.join("player", withLaterVersion);
    const inWorld = older.filter(({ uuid }) => !uuid.startsWith("Scene"));
    expect(Object.values(await loadedSystems(player, inWorld))).toMatchObject(
      inWorld.map(({ uuid }) => before[uuid]),
    );
    expect(table.writes).toEqual([]);

    const gm = await table.join("gm", withLaterVersion);
    await expect(notifications(gm)).toContainText("tried again at the next launch", LONG);
    expect(table.world.settings[FORMAT]).toBe(1);
    expect(stillOld().map(({ uuid }) => uuid)).toEqual([expect.stringContaining(`Token.${copy._id}`)]);

    await gm.evaluate(() => sessionStorage.setItem("mayFinish", "yes"));
    await reload(gm);
    await expect.poll(() => table.world.settings[FORMAT], LONG).toBe(900);
    expect(stillOld()).toEqual([]);
    await settle(gm);
    expect(await loadedSystems(player, older)).toMatchObject(before);
    const { delta } = table.world.documents.Scene[0].tokens.find(({ _id }) => _id === copy._id);
    expect(Object.keys(delta.system), "a token stores only its own changes").toHaveLength(
      Object.keys(copy.delta.system).length,
    );

    const writes = table.writes.length;
    await reload(gm);
    await settle(gm);
    expect(table.writes).toHaveLength(writes);
  });
});

test.describe("a newer world", () => {
  const savedWorld = readSavedWorld("format-1.json");
  savedWorld.settings[FORMAT] = 900;
  const [actor] = savedWorld.documents.Actor;
  actor.system.fromTheFuture = "kept";
  test.use({ savedWorld });

  test("warns everyone, shows its actors and refuses what could lose data", async ({ table, gm, player }) => {
    for (const page of [gm, player]) await expect(notifications(page)).toContainText("A newer version");
    await expect.poll(() => read(gm, `Actor.${actor._id}`, "name")).toBe(actor.name);
    expect(table.writes).toEqual([]);

    const before = structuredClone(table.world);
    await gm.evaluate(async () => {
      const pell = game.actors.getName("Pell the Unremembered");
      const copy = game.scenes.current.tokens.find(({ actorLink }) => !actorLink);
      await pell.update({ "system.limit": 4 });
      await pell.items.contents[0].update({ name: "Renamed" });
      await pell.items.contents[0].delete();
      await pell.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]);
      await Actor.create(pell.toObject());
      await copy.actor.update({ "system.description": "Changed" });
      await copy.update({ "delta.system.description": "Changed" });
      await game.messages.find(({ type }) => type === "notice").update({ "system.title": "Changed" });
      await game.settings.set("exalted-hacks", "moreGames", ["worx"]);
      await (await game.packs.get("exalted-hacks.worx-starter").getDocuments())[0].import();
    });
    const refusals = notifications(gm).filter({ hasText: "Nothing was changed" });
    await expect(refusals.first()).toContainText("Update the system first");
    const sheet = await openSheet(gm, `Actor.${actor._id}`);
    await sheet.locator('[data-do="roll"]').first().click();
    await settle(gm);
    expect(table.world).toEqual(before);

    await test.step("talk and movement go on", async () => {
      await closeWindows(gm);
      await say(player, "Is the update out?");
      await expect(lastCard(gm)).toContainText("Is the update out?");
      const token = await gm.evaluate(() => game.scenes.current.tokens.contents[0].uuid);
      await update(gm, token, { x: 700 });
      await expect.poll(() => read(player, token, "x")).toBe(700);
    });
  });
});

test("a new world records its format", async ({ table }) => {
  await table.join("gm");
  await expect.poll(() => table.world?.settings[FORMAT]).toBe(1);
});

test.describe("bad stored values", () => {
  const savedWorld = readSavedWorld("format-1.json");
  const good = structuredClone(savedWorld);
  const JUNK = { not: [["what", "belongs"]] };
  const firstText = (system) => Object.keys(system).find((key) => typeof system[key] === "string");
  const copy = savedWorld.documents.Scene[0].tokens.find(({ delta }) => delta.items?.length);
  copy.delta.system = { description: "", ...copy.delta.system };
  const spoiled = typedDocuments(savedWorld).filter(({ source }) => firstText(source.system));
  for (const { source } of spoiled) source.system[firstText(source.system)] = JUNK;
  test.use({ savedWorld });

  test("hide no document, spare the rest of it, and are kept aside", async ({ table, gm }) => {
    test.slow();
    await expect(notifications(gm)).toContainText("could not be read", LONG);
    const loaded = await loadedSystems(gm, spoiled);
    const stored = new Map(typedDocuments(table.world).map(({ uuid, source }) => [uuid, source]));
    for (const { uuid, source } of spoiled) {
      const key = Object.keys(source.system).find((name) => source.system[name] === JUNK);
      const { [key]: _junk, ...rest } = source.system;
      expect(loaded[uuid], uuid).toMatchObject({ ...rest, [key]: expect.any(String) });
      const { system, flags } = stored.get(uuid);
      expect(system[key], uuid).not.toEqual(JUNK);
      const aside = Object.values(flags["exalted-hacks"].setAside).map((json) => JSON.parse(json));
      expect(aside, uuid).toEqual([[{ path: `system.${key}`, value: JUNK }]]);
    }
    expect(
      await sheetFaults(
        gm,
        spoiled.filter(({ documentName }) => documentName === "Actor"),
      ),
    ).toEqual([]);

    const writes = table.writes.length;
    await reload(gm);
    await settle(gm);
    expect(table.writes).toHaveLength(writes);
    await expect(notifications(gm)).toHaveCount(0);

    const [{ _id, system }] = good.documents.Actor;
    await expect(update(gm, `Actor.${_id}`, { system: { [firstText(system)]: JUNK } })).rejects.toThrow(
      "must be a string",
    );
  });

  test("load from any field of any type", async ({ player }) => {
    test.slow();
    const filled = typedDocuments(good).filter(
      ({ source }) => source.name?.startsWith("Filled") || source.flags?.world?.isFilled,
    );
    const { tried, faults } = await player.evaluate((documents) => {
      const { flattenObject, getProperty, setProperty, equals } = foundry.utils;
      const pathsIn = (value, at) =>
        typeof value === "object" && value
          ? [at, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${at}.${key}`))]
          : [at];
      const result = { tried: 0, faults: [] };
      for (const { documentName, source } of documents) {
        // As it loads today, with the defaults of fields that were added since it was saved.
        const { system } = new CONFIG[documentName].documentClass(structuredClone(source)).toObject();
        const leaves = Object.entries(flattenObject({ system }));
        for (const path of pathsIn(source.system, "system")) {
          const others = leaves.filter(
            ([other]) => !`${other}.`.startsWith(`${path}.`) && !path.startsWith(`${other}.`),
          );
          for (const junk of ["junk", -99, null, [[{}]], { 0: {} }]) {
            const data = structuredClone(source);
            setProperty(data, path, structuredClone(junk));
            result.tried++;
            try {
              const loaded = new CONFIG[documentName].documentClass(data).toObject();
              const lost = others.find(([other, value]) => !equals(getProperty(loaded, other), value));
              if (lost) throw new Error(`${lost[0]} was lost`);
            } catch (error) {
              result.faults.push(`${source.type} ${path} = ${JSON.stringify(junk)}: ${error.message}`);
            }
          }
        }
      }
      return result;
    }, filled);
    expect(faults.slice(0, 20)).toEqual([]);
    expect(tried).toBeGreaterThan(1000);
  });
});
