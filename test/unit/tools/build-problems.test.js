import { randomBytes } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { writeLevelDb } from "../../../tools/build/packs/compile.ts";
import { buildSmallSystem, MAIN, move } from "./small-system.js";
import { workspace } from "./workspace.js";

const actor = (items) => `name: Actor\ntype: demon\nicon: imp\nitems: ${items}`;

const starter = (backdrop, token) => `
  { name: A, icon: sun, caption: B, opening: C, characters: ["@cast/hero"], foes: [],
    scene: { name: D, backdrop: ${backdrop}, tokens: [${token}] } }`;

/** A faulty file, its content, and what the build must say of it. */
const FAULTS = [
  ["packs/moves/clamped.yml", move("{ rank: 9 }"), /rank/],
  ["packs/moves/cast.yml", move('{ rank: "2" }'), /rank/],
  ["packs/moves/rounded.yml", move("{ rank: 1.5 }"), /rank/],
  ["packs/moves/number-as-text.yml", move("{ secret: 7 }"), /secret/],
  ["packs/moves/unknown-field.yml", move("{ options: [{ lable: x }] }"), /lable/],
  ["packs/moves/unknown-key.yml", `${move("{}")}\nimg: x`, /unknown key "img"/],
  ["packs/moves/unknown-type.yml", "name: A\ntype: mvoe\nicon: sun", /unknown Item type "mvoe"/],
  ["packs/moves/nameless.yml", "type: move\nicon: sun", /name is missing/],
  ["packs/moves/no-icon.yml", "name: A\ntype: move\nicon: sun-sword", /no icon "sun-sword"; try /],
  ["packs/moves/no-tint.yml", `${move("{}")}\ntint: pink`, /unknown tint "pink"/],
  ["packs/moves/no-image.yml", move('{ description: "![](systems/exalted-hacks/x.png)" }'), /missing file/],
  ["packs/moves/remote-image.yml", move('{ description: "![](//pictures.invalid/x.png)" }'), /missing file/],
  ["packs/moves/link.yml", move('{ description: "@[moves/gone]" }'), /broken link to moves\/gone/],
  ["packs/moves/uuid.yml", move('{ secret: "@moves/gone" }'), /broken link to @moves\/gone/],
  ["packs/moves/plain-link.yml", move('{ secret: "See @[moves/parry]" }'), /system\.secret is plain text/],
  ["packs/moves/leak.yml", move('{ description: "@[secrets/plot]" }'), /for the GM only/],
  ["packs/moves/syntax.yml", "name: [", /./],
  ["packs/moves/zone/parry.yml", move("{}"), /also named parry\.yml/],
  ["packs/moves/stray.yaml", move("{}"), /ends in \.yml/],
  ["packs/cast/not-an-item.yml", actor('["@cast/hero"]'), /items\[0\]: @cast\/hero is not an item/],
  ["packs/cast/bad-copy.yml", actor('[{ from: "@moves/parry", system: { rank: -1 } }]'), /items\[0\]: /],
  [
    "packs/tables/range.yml",
    "name: A\nicon: sun\nformula: 1d6\nresults: [{ range: [3, 1], name: B }]",
    /range must/,
  ],
  ["packs/secrets/no-doc.yml", "name: A\ndocs: [docs/gone.md]", /docs\/gone\.md does not exist/],
  [
    "packs/secrets/no-heading.yml",
    "name: A\ndocs: []\nexplains: { Gone: [move] }",
    /"Gone", which is no heading/,
  ],
  ["packs/starters/nowhere.yml", starter("moon", ""), /unknown backdrop "moon"/],
  ["packs/starters/stranger.yml", starter("flood-wall", '{ actor: "@cast/imp", at: [1, 1] }'), /not among/],
  [
    "packs/starters/outside.yml",
    starter("flood-wall", '{ actor: "@cast/hero", at: [30, 1] }'),
    /inside 30 by 20/,
  ],
  ["packs/unlabelled/_pack.yml", "label: EH.Gone\ntype: Item\nfolder: A", /missing language key EH\.Gone/],
  ["packs/scenes/_pack.yml", "label: EH.Pack\ntype: Scene\nfolder: A", /type must be one of/],
  ["lang/twice/en.json", { EH: { Pack: "Again" } }, /EH\.Pack is defined twice, also in lang\/en\.json/],
  ["lang/repeated/en.json", '{ "One": "a",\n"One": "b" }', /line 2 is defined twice/],
  ["lang/parent/en.json", { EH: { Pack: { Name: "x" } } }, /EH\.Pack is both a string and a parent/],
  ["lang/string/en.json", { EH: { Area: "x" } }, /EH\.Area is both a string and a parent/],
  ["src/key.ts", '\nsay("EH.Area.Gone");', /^:2: missing language key EH\.Area\.Gone/],
  ["src/tail.ts", "say(`EH.Gone.${tail}`);", /no language key starts with EH\.Gone\./],
  ["src/icon.ts", 'iconPath("qqq");', /no icon "qqq"/],
  ["templates/key.hbs", '{{localize "EH.Nothing"}}', /missing language key EH\.Nothing/],
  ["templates/image.hbs", '<img src="systems/exalted-hacks/gone.webp">', /missing file/],
  ["templates/ui/tree.hbs", "{{> ui/gone}}", /templates\/ui\/gone\.hbs does not exist/],
  ["templates/ui/panel.hbs", "{{ehWhisper title}}", /unknown helper ehWhisper/],
];

describe("one build of a faulty system", () => {
  let built;

  beforeAll(() => {
    built = buildSmallSystem({
      ...Object.fromEntries(FAULTS),
      "packs/starters/_pack.yml": "label: EH.Pack\ntype: Adventure\nfolder: A",
      "styles/games/index.scss": '.a { background: url("gone.png"); }',
      "src/main.ts": `${MAIN}
        Hooks.once("init", () => (CONFIG.Item.dataModels.unlabelled = Demon));
        export const ballast = "${randomBytes(70_000).toString("base64")}";`,
    });
  });

  it("fails", () => expect(built.status).toBe(1));

  it.each(FAULTS)("names %s", (file, _, message) => {
    const lines = built.output.split("\n").filter((line) => line.startsWith(`${file}:`));
    expect(lines.map((line) => line.slice(file.length)).join("\n")).toMatch(message);
  });

  it.each([
    /missing language key TYPES\.Item\.unlabelled/,
    /styles: missing file .*gone\.png/,
    /start-up needs 7\d\.\d kB gzipped, over the limit of 60\.0 kB/,
  ])("says %s", (message) => expect(built.output).toMatch(message));
});

it("reports a broken import and a Sass error together", () => {
  const { status, output } = buildSmallSystem({
    "src/sheet.ts": 'import "./gone.ts";',
    "styles/games/index.scss": ".a { color: $gone; }",
  });
  expect(status).toBe(1);
  expect(output).toMatch(/gone\.ts[^]*src\/sheet\.ts/);
  expect(output).toMatch(/Undefined variable[^]*games.index\.scss/);
});

it("reports an error thrown at start-up", () => {
  const { status, output } = buildSmallSystem({
    "src/main.ts": 'Hooks.once("init", () => { throw new Error("No such field"); });',
  });
  expect(status).toBe(1);
  expect(output).toMatch(/start-up failed: .*No such field/);
});

it("notices a document that the pack compiler skipped", async () => {
  const problems = [];
  const documents = [{ _id: "a", _key: "!items!a" }, { _id: "b" }];
  await writeLevelDb(documents, workspace(), { report: (message) => problems.push(message) });
  expect(problems).toEqual(["the source has 2 entries, the compiled pack 1"]);
});
