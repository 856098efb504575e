import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { buildSmallSystem, MAIN } from "./small-system.js";
import { read, tool } from "./workspace.js";

const main = ({ id, args, setting, call, word }) => `${MAIN}
Hooks.once("init", () => {
  const changes = async () => ({ default: [{ id: "${id}", args: {} }, { id: "dare.heal", args: ${args} }] });
  Hooks.callAll("exalted-hacks.features", [{ id: "dare", changes }]);
  game.settings.register("exalted-hacks", "${setting}", { scope: "world", type: String, default: "" });
  Object.assign(game.system, { api: { ${call}: () => "${word}" } });
});`;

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
    const first = { id: "dare.harm", args: "{ by: 0, tags: [] }", setting: "mood", call: "roll" };
    const { dist } = buildSmallSystem({
      "src/main.ts": main({ ...first, word: "leap leapt vault springy" }),
      "docs/macros.md": MACROS,
    });
    root = path.dirname(dist);
    expect(tool("freeze", root)).toMatchObject({ status: 0 });
  }, 60_000);

  it("fails the build for each kind of name that has gone, and is not rewritten by a failed build", () => {
    const second = { id: "dare.hurt", args: '{ by: "", tags: [] }', setting: "humour", call: "cast" };
    write("src/main.ts", main({ ...second, word: "" }).replace(", exalt: Exalt", ""));
    rmSync(path.join(root, "packs/cast/hero.yml"));
    write("packs/moves/parry.yml", "name: Parry\ntype: move\nicon: shield\ntint: red");
    write("packs/cast/imp.yml", read(root, "packs/cast/imp.yml").replace("Bite", "Gnaw"));
    const before = read(root, "released/changes.txt");

    const { status, output } = tool("freeze", root);
    const gone = [...output.matchAll(/^released\/(\w+)\.txt: (.*) was released and is gone/gm)];
    expect(gone.map(([, kind, name]) => `${kind} ${name.replace(/\b\w{16}\b/g, "ID")}`).sort()).toEqual([
      "actions Imp: vault:ID",
      "calls roll",
      "changes dare.harm",
      "changes dare.heal(by: number)",
      "chips Imp: springy",
      "commands /leap",
      "documents cast.Actor.ID (Hero)",
      "documents cast.Actor.ID.Item.ID (Imp > Bite)",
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
