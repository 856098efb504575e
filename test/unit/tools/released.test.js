import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { childId } from "../../../tools/build/packs/ids.ts";
import { buildSmallSystem, MAIN } from "./small-system.js";
import { read, tool } from "./workspace.js";

const main = ({ id, args, setting, call, word, renames = [] }) => `${MAIN}
Hooks.once("init", () => {
  const changes = async () => ({ default: [{ id: "${id}", args: {} }, { id: "dare.heal", args: ${args} }] });
  Hooks.callAll("exalted-hacks.features", [{ id: "dare", changes, renames: ${JSON.stringify(renames)} }]);
  game.settings.register("exalted-hacks", "${setting}", { scope: "world", type: String, default: "" });
  Object.assign(game.system, { api: { ${call}: () => "${word}" } });
});`;

const FIRST = {
  id: "dare.harm",
  args: "{ by: 0, tags: [] }",
  setting: "mood",
  call: "roll",
  word: "leap leapt vault springy",
};

const MACROS = `
| \`/leap\` | Leaps |
| \`exalted-hacks.leapt\` | After a leap |

### Actions and chips

| Actor | Actions | Chips |
| Imp | \`vault:ID\` | \`springy\` |
`;

describe("the record of what is released", () => {
  let root;
  const write = (file, text) => writeFileSync(path.join(root, file), text);

  beforeAll(() => {
    const { dist } = buildSmallSystem({
      "src/main.ts": main(FIRST),
      "packs/moves/arts-of-war/basic/smite.yml": "name: Smite\ntype: move\nicon: broadsword",
      "docs/macros.md": MACROS,
    });
    root = path.dirname(dist);
    expect(tool("freeze", root)).toMatchObject({ status: 0 });
  }, 60_000);

  it("accepts a renaming that leads to something shipped, in a format of its own", () => {
    const documents = read(root, "released/documents.txt");
    const [imp, bite, plot] = ["Imp", "Imp > Bite", "Plot"].map(
      (name) => new RegExp(`^(.*)\t${name}$`, "m").exec(documents)[1],
    );
    const renames = {
      images: { "icons/shield-silver.svg": "icons/shield-red.svg" },
      documents: { [bite]: `${imp}.Item.${childId("cast/imp", "items", "Gnaw")}`, [plot]: null },
      changes: { "dare.harm": { id: "dare.hurt" }, "dare.heal": { args: { by: "levels", tags: null } } },
    };
    const build = (declared) => {
      write("src/main.ts", main({ ...FIRST, id: "dare.hurt", args: "{ levels: 0 }", renames: [declared] }));
      return tool("build", root);
    };
    write("packs/moves/parry.yml", "name: Parry\ntype: move\nicon: shield\ntint: red");
    write("packs/cast/imp.yml", read(root, "packs/cast/imp.yml").replace("Bite", "Gnaw"));
    rmSync(path.join(root, "packs/secrets/plot.yml"));

    expect(build({ ...renames, format: 2 })).toMatchObject({ status: 0 });
    expect(read(root, "dist/icons/shield-silver.svg")).toBe(read(root, "dist/icons/shield-red.svg"));

    const { output } = build({
      ...renames,
      format: 1,
      images: { "icons/shield-silver.svg": "icons/no.svg" },
    });
    expect(output).toContain("is renamed to icons/no.svg, which does not exist");
    expect(output).toContain('format 1 is released, so "1 dare.harm" needs a higher one');
  }, 60_000);

  it("fails the build for each kind of name that has gone, and is not rewritten by a failed build", () => {
    const second = { id: "dare.hurt", args: '{ by: "", tags: [] }', setting: "humour", call: "cast" };
    write("src/main.ts", main({ ...second, word: "" }).replace(", exalt: Exalt", ""));
    rmSync(path.join(root, "packs/cast/hero.yml"));
    write("packs/moves/parry.yml", "name: Parry\ntype: move\nicon: shield\ntint: red");
    write("packs/cast/imp.yml", read(root, "packs/cast/imp.yml").replace("Bite", "Gnaw"));
    rmSync(path.join(root, "packs/secrets/plot.yml"), { force: true });
    const before = read(root, "released/changes.txt");

    const { status, output } = tool("freeze", root);
    const gone = [...output.matchAll(/^released\/(\w+)\.txt: (.*) was released and is gone/gm)];
    expect(
      gone.map(([, kind, name]) => `${kind} ${name.replace(/\b(?!Journal)\w{16}\b/g, "ID")}`).sort(),
    ).toEqual([
      "actions Imp: vault:ID",
      "calls roll",
      "changes dare.harm",
      "changes dare.heal(by: number)",
      "chips Imp: springy",
      "commands /leap",
      "documents cast.Actor.ID (Hero)",
      "documents cast.Actor.ID.Item.ID (Imp > Bite)",
      "documents secrets.JournalEntry.ID (Plot)",
      "documents secrets.JournalEntry.ID.JournalEntryPage.ID (Plot > Twist)",
      "hooks leapt",
      "images icons/shield-silver.svg",
      "images tokens/sun.svg",
      "settings exalted-hacks.mood",
      "types Actor.exalt",
    ]);
    expect(status).toBe(1);
    expect(read(root, "released/changes.txt")).toBe(before);
  }, 60_000);
});
