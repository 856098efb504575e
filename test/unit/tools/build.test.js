import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll, describe, expect, it } from "vitest";
import { stableId } from "../../../tools/build/packs/ids.ts";
import { buildSmallSystem } from "./small-system.js";
import { node, read, readJson, workspace } from "./workspace.js";

let dist;
let output;
const documents = {};

beforeAll(async () => {
  const built = buildSmallSystem();
  ({ dist, output } = built);
  expect(built.status, output).toBe(0);
  const transformEntry = (document) => void (documents[document.name] = document);
  for (const pack of readJson(dist, "system.json").packs) {
    await extractPack(path.join(dist, pack.path), workspace(), { transformEntry });
  }
});

const uuidOf = (pack, type, name) => `Compendium.exalted-hacks.${pack}.${type}.${documents[name]._id}`;

describe("the script", () => {
  it("keeps class names, and renders nested, block and recursive partials from a lazy chunk", () => {
    const script = `
      import { loadSystem } from "./test/table/headless.js";
      const url = ${JSON.stringify(pathToFileURL(path.join(dist, "exalted-hacks.js")))};
      // The small system lacks the real one's loader.
      globalThis.exaltedHacksImport = (file) => import(new URL("scripts/" + file, url));
      const { CONFIG } = await loadSystem(url);
      const { render } = await (await import(url)).loadSheet();
      class Tree { name = "root"; children = [{ name: "<b>" }]; get title() { return this.name; } }
      console.log(JSON.stringify({ name: CONFIG.Item.dataModels.move.name, html: render(new Tree()) }));`;
    expect(JSON.parse(node(["--input-type=module", "-e", script]).output)).toEqual({
      name: "Move",
      html: "<h1>ROOT</h1>[root[&lt;b&gt;]]",
    });
  });

  it("has its start-up size printed", () => expect(output).toMatch(/Start-up script: [\d.]+ kB gzipped/));
});

describe("the stylesheet", () => {
  it("puts shared styles first, once, and leaves light-dark() alone", () => {
    const css = read(dist, "exalted-hacks.css");
    expect(css.match(/\.(shared|first|deeper)/g)).toEqual([".shared", ".first", ".deeper"]);
    expect(css).toContain("light-dark(");
  });

  it("finds its fonts beside it, with their licence in the credits", () => {
    expect(read(dist, "exalted-hacks.css")).toMatch(/url\("?(\.\/)?cinzel-latin-600-normal\.woff2/);
    expect(readdirSync(dist)).toEqual(
      expect.arrayContaining(["cinzel-latin-600-normal.woff2", "LICENSE", "README.md"]),
    );
    expect(read(dist, "CREDITS.md")).toMatch(/CC BY 3\.0[^]*SIL OPEN FONT LICENSE/);
  });
});

describe("the manifest", () => {
  it("declares the version, and each type with its HTML fields", () => {
    const { version, documentTypes } = readJson(dist, "system.json");
    expect(version).toBe("1.2.3");
    expect(documentTypes).toEqual({
      Actor: { demon: { htmlFields: [] }, exalt: { htmlFields: [] } },
      Item: { move: { htmlFields: ["description", "options.*.text", "notes.*"] } },
    });
  });

  it("names setup art and a banner for each pack, and ships them", () => {
    const { background, media, packs } = readJson(dist, "system.json");
    expect(media).toEqual([{ type: "setup", url: background, thumbnail: background }]);
    for (const address of [background, ...packs.map(({ banner }) => banner)]) {
      const picture = read(dist, address.replace("systems/exalted-hacks/", ""));
      expect(picture).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
      expect(picture).not.toMatch(/NaN|undefined/);
    }
  });

  it("files the packs in folders and closes the GM's to players", () => {
    const { packs, packFolders } = readJson(dist, "system.json");
    expect(packs.filter((pack) => pack.ownership.PLAYER === "NONE").map((pack) => pack.name)).toEqual([
      "secrets",
    ]);
    expect(packFolders).toMatchObject([
      { name: "Every game", packs: ["cast", "moves", "secrets", "tables"] },
    ]);
  });
});

it("merges the language files", () => {
  expect(readJson(dist, "lang/en.json").EH).toEqual({ Pack: "Pack", Area: { Word: "Word" } });
});

it("draws the icons and tokens in use, each with a size", () => {
  expect(readdirSync(path.join(dist, "tokens")).sort()).toEqual(["imp-brass.svg", "sun.svg"]);
  expect(documents.Parry.img).toBe("systems/exalted-hacks/icons/shield-silver.svg");
  expect(read(dist, "icons/shield-silver.svg")).toMatch(/^<svg [^>]*width="512" height="512"/);
});

describe("the packs", () => {
  it("keep the ids that saved worlds link to", () => {
    expect(documents.Smite._id).toBe(stableId("moves/smite"));
    expect(documents.Smite._id).toMatchInlineSnapshot(`"qyzsPH2TczUWktiB"`);
  });

  it("hold complete data, with Markdown and links resolved only where they belong", () => {
    const parry = uuidOf("moves", "Item", "Parry");
    expect(documents.Smite.system).toEqual({
      description: `<p><strong>Hit</strong> them, or @UUID[${parry}]{Parry}, or @UUID[${parry}]{block}.</p>`,
      secret: uuidOf("secrets", "JournalEntry", "Plot"),
      rank: 1,
      options: [{ label: "*plain*", text: "<p><em>rich</em></p>" }],
      notes: { first: "<p>Noted</p>" },
    });
    expect(documents.Smite._stats).toMatchObject({ coreVersion: "14.366", systemVersion: "1.2.3" });
  });

  it("turn directories into nested folders", () => {
    expect(documents.Smite.folder).toBe(documents.Basic._id);
    expect(documents.Basic).toMatchObject({ type: "Item", folder: documents["Arts of War"]._id });
  });

  it("copy items onto actors, remembering where each came from", () => {
    const smite = uuidOf("moves", "Item", "Smite");
    const { items } = documents.Imp;
    expect(items.map(({ name, system, _stats }) => [name, system.rank, _stats.compendiumSource])).toEqual([
      ["Smite", 1, smite],
      ["Smite", 1, smite],
      ["Great Smite", 4, smite],
      ["Bite", 1, null],
    ]);
    expect(items[2].system.description).toBe(documents.Smite.system.description);
  });

  it("link a character's token, and leave a demon's unlinked and hostile", () => {
    expect(documents.Hero.prototypeToken).toMatchObject({
      actorLink: true,
      disposition: 1,
      sight: { enabled: true },
      lockRotation: true,
    });
    expect(documents.Imp.prototypeToken).toEqual({
      name: "Imp",
      texture: { src: "systems/exalted-hacks/tokens/imp-brass.svg" },
      displayBars: 40,
      displayName: 30,
      actorLink: false,
      lockRotation: true,
      sight: { enabled: false },
      disposition: -1,
    });
  });

  it("hold journal pages and weighted table results", () => {
    expect(documents.Plot.pages[0].text.content).toContain(uuidOf("secrets", "JournalEntry", "Plot"));
    expect(documents.Omens.results).toMatchObject([
      { name: "Rain", range: [1, 4], weight: 4, description: "<p>Wet.</p>" },
      { name: "Fire", range: [5, 6], weight: 2 },
    ]);
  });
});
