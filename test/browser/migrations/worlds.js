import { readdirSync, readFileSync } from "node:fs";
import { emptyWorld } from "../../table/server/world.js";

const FOLDER = new URL("../../fixtures/worlds/", import.meta.url);

export const WORLD_FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));

/** The table may have gained kinds of document since the world was saved. */
export function readSavedWorld(file) {
  const { settings, documents } = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  return { settings, documents: { ...emptyWorld().documents, ...documents } };
}

/** Every document that has system data, with its UUID. A token's is only what differs from its base actor. */
export function typedDocuments({ documents }) {
  const listed = (documentName, list = [], parent = "") =>
    list
      .filter((source) => !source._tombstone)
      .flatMap((source) => {
        const uuid = `${parent}${documentName}.${source._id}`;
        return [{ documentName, uuid, source }, ...listed("Item", source.items, `${uuid}.`)];
      });
  const copies = documents.Scene.flatMap((scene) =>
    scene.tokens
      .filter(({ actorLink }) => !actorLink)
      .flatMap(({ _id, actorId, delta }) =>
        listed("Actor", [{ system: {}, ...delta, _id: actorId }], `Scene.${scene._id}.Token.${_id}.`),
      ),
  );
  return [...["Actor", "Item", "ChatMessage"].flatMap((name) => listed(name, documents[name])), ...copies];
}

/** The system data of these documents as a page holds it, by UUID. */
export const loadedSystems = (page, documents) =>
  page.evaluate(
    (uuids) => Object.fromEntries(uuids.map((uuid) => [uuid, fromUuidSync(uuid)?.toObject().system])),
    documents.map(({ uuid }) => uuid),
  );

/** Draws every tab of these documents' sheets, in play and while editing. Returns what went wrong. */
export const sheetFaults = (page, documents) =>
  page.evaluate(
    async (uuids) => {
      const faults = [];
      for (const { sheet, name } of uuids.map((uuid) => fromUuidSync(uuid))) {
        const all = (selector) => [...sheet.element.querySelectorAll(selector)];
        const press = async (control) => {
          control?.click();
          await new Promise((resolve) => setTimeout(resolve));
          await sheet.render();
          if (!all(".eh > *").length) throw new Error("the sheet is empty");
        };
        try {
          await sheet.render({ force: true });
          for (let mode = 0; mode < 2; mode++) {
            await press(all("[data-local=editing]")[0]);
            for (let tab = 0; tab < all("[role=tab]").length; tab++) await press(all("[role=tab]")[tab]);
          }
        } catch (error) {
          faults.push(`${name}: ${error.stack}`);
        }
        await sheet.close();
      }
      return faults;
    },
    documents.filter(({ documentName }) => documentName !== "ChatMessage").map(({ uuid }) => uuid),
  );

/** For `table.join`: runs a function in the page, just after the system's script and before `init`. */
export const withScript =
  (addition, ...args) =>
  (page) =>
    page.route("**/exalted-hacks.js", async (route) => {
      const response = await route.fetch();
      const call = `(${addition})(...${JSON.stringify(args)})`;
      await route.fulfill({ response, body: `${await response.text()};${call};` });
    });
