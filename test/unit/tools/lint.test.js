import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { REPOSITORY } from "./workspace.js";

// The samples are not on disk, where the type checker would look, and these rules need no types.
const eslint = new ESLint({ cwd: REPOSITORY, overrideConfig: ts.configs.disableTypeChecked });

async function rulesBrokenBy(code, file) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return [...new Set(messages.map((message) => message.ruleId ?? message.message))];
}

describe("import directions", () => {
  const importsOf = (target) => [
    `import "${target}";`,
    `void import("${target}");`,
    `export * from "${target}";`,
    `export { thing } from "${target}";`,
    `export type Thing = import("${target}").Thing;`,
  ];

  it.each([
    ["games/fifth/index.ts", "../worx/index.ts"],
    ["games/fifth/rules/a.ts", "../../worx/rules/a.ts"],
    ["games/fifth/sheets/a.ts", "#templates/games/worx/sheet.hbs"],
    ["games/fifth/index.ts", "../../main.ts"],
    ["games/fifth/rules/a.ts", "../models/a.ts"],
    ["games/fifth/rules/a.ts", "morphdom"],
    ["common/demons/rules/a.ts", "../../../games/worx/rules/a.ts"],
    ["rolls/a.ts", "../common/demons/index.ts"],
    ["ui/a.ts", "../rolls/a.ts"],
    ["documents/a.ts", "../ui/a.ts"],
    ["dice/a.ts", "../common/demons/rules/a.ts"],
    ["api.ts", "./games/worx/index.ts"],
    ["main.ts", "../test/table/headless.js"],
    ["main.ts", "./ui/dots"],
  ])("keep %s from %s", async (file, target) => {
    for (const code of importsOf(target)) {
      expect(await rulesBrokenBy(code, file), code).toEqual(["project/import-direction"]);
    }
  });

  it.each([
    ["main.ts", "./games/fifth/index.ts"],
    ["games/fifth/sheets/a.ts", "../rules/a.ts"],
    ["games/fifth/sheets/a.ts", "#templates/games/fifth/sheet.hbs"],
    ["games/fifth/rules/a.ts", "../../../common/demons/rules/a.ts"],
    ["rolls/a.ts", "../ui/a.ts"],
    ["ui/a.ts", "morphdom"],
    ["api.ts", "./games/fifth/rules/a.ts"],
  ])("let %s import %s", async (file, target) => {
    expect(await rulesBrokenBy(importsOf(target).join("\n"), file)).toEqual([]);
  });

  it.each([
    ["games/fifth/models/a.ts", "../sheets/a.ts"],
    ["games/fifth/rolling/a.ts", "../cards/a.ts"],
    ["games/fifth/sheets/a.ts", "../index.ts"],
    ["common/gear/a.ts", "../styles/chips.ts"],
    ["common/holder/a.ts", "../demons/index.ts"],
  ])("let %s reach %s only on first use", async (file, target) => {
    expect(await rulesBrokenBy(`import "${target}";`, file)).toEqual(["project/import-direction"]);
    expect(await rulesBrokenBy(`void import("${target}");`, file)).toEqual([]);
  });

  it("need no entry for a new shared folder", async () => {
    expect(await rulesBrokenBy('import "../demons/index.ts";', "common/weather/a.ts")).toEqual([]);
  });

  it("refuse a computed path", async () => {
    const code = "export const load = (name: string) => import(`../${name}/index.ts`);";
    expect(await rulesBrokenBy(code, "games/fifth/index.ts")).toEqual(["project/import-direction"]);
  });
});

it.each(["games/fifth/play/a.ts", "games/fifth/odds.ts", "games/loose.ts"])(
  "a game has no place for %s",
  async (file) => {
    expect(await rulesBrokenBy("export {};", file)).toEqual(["project/game-layout"]);
  },
);

describe.each(["api.ts", "dice/a.ts", "games/fifth/rules/magic/a.ts"])("%s", (file) => {
  it.each(["game.user", "foundry.utils", "new Roll()", "globalThis.game"])(
    "may not touch %s",
    async (code) => {
      expect(await rulesBrokenBy(`export const value = ${code};`, file)).toHaveLength(1);
      expect(await rulesBrokenBy(`export const value = ${code};`, "ui/a.ts")).toEqual([]);
    },
  );
});

describe("Foundry's old forms", () => {
  it.each([
    'game.settings.get("core", "rollMode");',
    "ChatMessage.create({}, { rollMode: mode });",
    'send("blindroll");',
    "ChatMessage.applyRollMode(data);",
    "use(CONFIG.Dice.rollModes);",
    'actor.update({ "system.-=old": null });',
    "actor.update({ [`system.rows.-=${id}`]: null });",
    'actor.update({ "==system": {} });',
    "merge(a, b, { performDeletions: true });",
    "foundry.utils.objectsEqual(a, b);",
    'create({ changes: [{ key: "a", mode: 2 }] });',
    "actor.applyActiveEffects();",
    'menu.push({ name: "Undo", callback: undo });',
    "CONFIG.statusEffects = [];",
    "CONFIG.statusEffects.push(status);",
    'Hooks.on("renderChatMessage", listen);',
    "use(CONFIG.MeasuredTemplate);",
    "use(CONST.CHAT_MESSAGE_TYPES);",
    "Math.clamped(1, 2, 3);",
    "mergeObject(a, b);",
    "renderTemplate(path);",
    "new Dialog();",
  ])("are banned: %s", async (code) => {
    expect(await rulesBrokenBy(code, "ui/a.ts")).toEqual([expect.stringMatching(/^no-restricted-/)]);
  });

  it("leave the v14 forms alone", async () => {
    const code = `
      ChatMessage.create({}, { messageMode: "blind" });
      actor.update({ "system.old": _del });
      foundry.utils.mergeObject(a, b);
      CONFIG.statusEffects[id] = status;
      ask({ buttons: [{ action: "ok", label, callback }] });
      Hooks.on("renderChatMessageHTML", listen);`;
    expect(await rulesBrokenBy(code, "ui/a.ts")).toEqual([]);
  });
});

it("bans any", async () => {
  expect(await rulesBrokenBy("export let value: any;", "ui/a.ts")).toEqual([
    "@typescript-eslint/no-explicit-any",
  ]);
});

it("allows declaration merging in src/types", async () => {
  const code = "declare global { namespace Hooks { interface HookConfig extends Ours {} } }\nexport {};";
  expect(await rulesBrokenBy(code, "types/a.ts")).toEqual([]);
});

describe("casts that skip the type check", () => {
  it.each(["1 as never", "1 as unknown as string", "<never>1"])("keep %s to one file", async (cast) => {
    const code = `export const value = ${cast};`;
    expect(await rulesBrokenBy(code, "ui/a.ts")).toEqual(["no-restricted-syntax"]);
    expect(await rulesBrokenBy(code, "documents/foundry-casts.ts")).toEqual([]);
  });
});
