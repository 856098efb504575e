/** Nothing that a user is refused with shows an id or reads like code. */
import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { GAMES, namesIn, sources, TEXTS } from "./support.js";

const GONE = "gheDy4Lk0PqW7zXc";

/** An id, a call, a dotted path, an index or a language key. */
const CODE = /\b(?=\w*\d)\w{16}\b|\w\(|[a-z]\.[a-zA-Z]|\[\d|\bundefined\b|\bNaN\b|\[object/;

const CALLS = sources("src", ".ts").flatMap(({ file, text }) =>
  [...text.matchAll(/(?:\brefusal|new RuleError)\(\s*["`](EH\.[\w.]+)[^;]*;/g)].map(([call, key]) => ({
    file,
    call,
    key,
  })),
);

test("no refusal's text reads like code, and none is handed an id", () => {
  expect(CALLS.length).toBeGreaterThan(300);
  const texts = [...TEXTS].filter(([key]) => /\.Error\./.test(key) || CALLS.some((call) => call.key === key));
  expect(
    texts.filter(([, text]) => CODE.test(text) || /\{(id|uuid|action|path|selector)\}/.test(text)),
  ).toEqual([]);
  const handsId = /[{,]\s*(\w+:\s*)?([\w.]+\.)?(id|uuid|\w+Id|\w+Uuid)\s*[,}]/;
  expect(CALLS.filter(({ call }) => handsId.test(call)).map(({ file, key }) => `${file} ${key}`)).toEqual([]);
});

async function shownFor(tab, call) {
  const before = tab.notifications.length;
  await tab.finish(call());
  expect(tab.notifications).toHaveLength(before + 1);
  const shown = tab.notifications.at(-1);
  expect(shown).not.toMatch(CODE);
  expect(shown).toMatch(/^[A-Z].*\.$/);
  return shown;
}

test.each(GAMES)(
  "%s: stale and mistyped macros are refused in plain words",
  async (game) => {
    const { gm, table } = await openTable({ settings: { game }, seats: ["gm"] });
    const pack = `${game}-characters`;
    const actors = [
      await table.importActor(pack, namesIn(gm, pack)[0]),
      await table.importActor("demons", "Farisyya"),
    ];
    for (const actor of actors) {
      const rolls = await gm.finish(gm.api.actions(actor));
      const roll = (action, chips) => shownFor(gm, () => gm.api.tryRoll(actor, action, chips));
      const { action } = rolls[0];
      expect(await roll("Juggling")).toContain('no roll called "Juggling"');
      for (const verb of new Set(
        rolls.filter((each) => /:\w{16}$/.test(each.action)).map((each) => each.action.split(":")[0]),
      ))
        expect(await roll(`${verb}:${GONE}`)).toContain("no longer");
      expect(await roll(action, { luck: true })).toContain('no chip called "luck"');
      expect(await roll(action, { [`modifier-${GONE}`]: true })).toContain("no longer in the tray");
      for (const chip of await gm.finish(gm.api.chips(actor))) {
        const shown = await roll(action, { [chip.id]: "plenty" });
        expect(shown).toContain(chip.label);
        expect(shown).toContain('"plenty"');
        if (chip.options) expect(await roll(action, { [chip.id]: GONE })).toContain("Choose again");
      }
    }
    expect(gm.messages).toHaveLength(0);
  },
  60_000,
);

test("a macro's author is told each key beside its label", async () => {
  const { gm, table } = await openTable({ settings: { game: "worx" }, seats: ["gm"] });
  const actor = await table.importActor("worx-characters", "Odo Marrowgate");
  const shown = await shownFor(gm, () => gm.api.tryRoll(actor, "Lie", { second: "Dodge" }));
  expect(shown).toContain('Second action (type "action2")');
});

test("a deleted token, a wrong name and an unknown command each say what to do", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const token = `Scene.${GONE}.Token.${GONE}.Actor.${GONE}`;
  expect(await shownFor(gm, () => gm.api.tryRoll(token, "Wrathful"))).toContain("has been deleted");
  expect(await shownFor(gm, () => gm.api.tryRoll("Harow", "Wrathful"))).toContain('called "Harow"');
  expect(await shownFor(gm, () => gm.api.tryRoll(7, "Wrathful"))).toContain("a character or a foe");
  expect(await shownFor(gm, () => gm.api.tryCommand("/juggle"))).toContain("/act");
});

test("a rule's input is named in words, and a fault in the code is kept from the user", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const { explainPlainly } = gm.module("documents/language.ts");
  const { requireCount, requireFaces } = gm.module("dice/limits.ts");
  const told = (job) => {
    try {
      return job();
    } catch (error) {
      return explainPlainly(error);
    }
  };
  expect(told(() => requireCount("armourSoak", -1))).toMatch(/^Armour soak must be a whole number/);
  expect(told(() => requireCount("by", -1))).toMatch(/^The change must be/);
  expect(told(() => requireFaces("faces", [11]))).toMatch(/^Each die must be/);
  const fault = (Kind, message) => explainPlainly(new gm.window[Kind](message));
  expect(fault("TypeError", "Cannot read properties of undefined")).toMatch(/^Something went wrong/);
  expect(fault("Error", `User Ada lacks permission to update Actor [${GONE}]`)).toMatch(
    /^Something went wrong/,
  );
  expect(fault("Error", "The game is paused.")).toBe("The game is paused.");
});
