import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../support/table.js";

const fixture = (name) => readFileSync(new URL(`../../../fixtures/import/${name}`, import.meta.url), "utf8");
const [warden, zoe] = [fixture("eel-warden.txt"), fixture("zoe.ecg")];
const EDGE =
  "Edge of the Desert Wind\nCost: 2m; Mins: Melee 5, Essence 1; Type: Supplemental\nDuration: Instant\nIt stings.";

const CHARM = {
  name: "Salt on the Sill",
  type: "charm",
  system: {
    ...{
      exaltType: "solar",
      ability: "occult",
      essence: 2,
      minAbility: 3,
      cost: { formula: "2m + 1m/die, 1wp" },
    },
    ...{
      charmType: "reflexive",
      duration: "oneScene",
      keywords: ["Combo-OK"],
      steps: [2],
      speed: 6,
      dvPenalty: -1,
    },
    prereqGroups: [{ alternatives: [{ type: "anyExcellency" }] }],
    description: "<p>No ghost <b>crosses</b>.</p><img src=x onerror=alert(1)>",
    charmUid: "salt",
  },
};
const SPELL = {
  name: "Cold Lantern",
  type: "spell",
  system: { tradition: "necromancy", circle: 2, cost: { motes: 20 } },
};
const NPC = {
  name: "Kiln Toad",
  type: "npc",
  system: {
    ...{
      npcType: "elemental",
      essence: { value: 2 },
      willpower: { value: 4, max: 5 },
      motes: { value: 20, max: 30 },
    },
    pools: { combat: 7, social: 2, physical: 6 },
    combat: {
      joinBattle: 5,
      dodgeDV: 3,
      parryDV: 2,
      dodgeMDV: 3,
      soak: { bashing: 6, lethal: 3 },
      hardness: 2,
    },
    health: { lethal: 0, totalBoxes: 9 },
    notes: "<p><strong>Bite</strong>: Speed 5, Accuracy 8, Damage 5L, Rate 1</p><p>It is warm.</p>",
    hoard: { bricks: 3 },
  },
};
const dots = (ratings) => Object.fromEntries(Object.entries(ratings).map(([key, value]) => [key, { value }]));
const HERO = {
  name: "Ansa",
  type: "character",
  _stats: { systemId: "exalted2e" },
  system: {
    ...{
      exaltType: "solar",
      caste: "twilight",
      essence: { value: 2, max: 10 },
      willpower: { value: 3, max: 6 },
    },
    attributes: dots({ strength: 2, dexterity: 4, stamina: "many" }),
    abilities: { ...dots({ occult: 3 }), melee: { value: 2, favored: true } },
    virtues: dots({ valor: 3 }),
    health: { lethal: 1, bonus: { one: 2 } },
    experience: { value: 7, total: 30 },
  },
  items: [
    CHARM,
    {
      name: "Sickle",
      type: "weapon",
      system: { modes: [{ speed: 4, accuracy: 2, damage: 3 }], equipped: true },
    },
    { name: "Warding", type: "combo", system: { charmUids: ["salt"] } },
    { name: "Third Eye", type: "mutation", system: {} },
  ],
};

async function open() {
  const seats = await openTable({ settings: { game: "second" }, seats: ["gm", "player"] });
  const { gm } = seats;
  async function bring(source) {
    const { actor, problems } = await gm.finish(
      gm.api.importCharacter(typeof source === "string" ? source : JSON.stringify(source)),
    );
    const named = (name) => actor.items.find((item) => item.name === name);
    return { actor, named, said: problems.map(({ message }) => message).join("\n") };
  }
  const figures = (actor) =>
    Object.fromEntries(
      gm
        .module("games/second/sheets/figures.ts")
        .figuresOf(actor)
        .map(({ id, value }) => [id, value]),
    );
  const diceIn = async (actor, action) => (await gm.roll(actor.uuid, action)).rolls[0].dice[0].results.length;
  return { ...seats, bring, figures, diceIn };
}

test("a stat block and an NPC's export keep their printed figures, and roll", async () => {
  const { gm, bring, figures, diceIn } = await open();
  const { actor, named, said } = await bring(warden);
  expect(figures(actor)).toMatchObject({ dodge: 4, parry: 4, lethal: 5, bashing: 7 });
  expect(actor.system.bars).toMatchObject({ health: { max: 9 }, motes: { max: 45 } });
  expect([actor.prototypeToken.actorLink, actor.system.wealth.resources]).toEqual([false, 1]);
  expect(named("Trident").system.weapon.line.damage).toBe(4);
  expect(named("First Excellency (Melee)").system.effects[0].kind).toBe("firstExcellency");
  expect(said).toMatch(/by name alone: Mud Remembers[^]*Dodge DV is given as 4, where the traits give 2/);
  expect(said).not.toContain("breaks a rule");
  expect([await diceIn(actor, "Trident"), await diceIn(actor, "Net Weight")]).toEqual([8, 5]);
  expect((await gm.sheet(actor.uuid)).text).toContain("Trident");

  const toad = await bring(NPC);
  expect(figures(toad.actor)).toMatchObject({
    dodge: 3,
    parry: 2,
    ignore: 3,
    lethal: 3,
    bashing: 6,
    hardness: 2,
  });
  expect(toad.actor.system.bars).toMatchObject({ health: { max: 9 }, motes: { value: 20, max: 30 } });
  expect(toad.said).toMatch(/only dice pools[^]*not read: Hoard/);
  expect(toad.said).not.toMatch(/breaks a rule|Join Battle/);
  expect(await diceIn(toad.actor, "Bite")).toBe(8);
});

test("Charms that the group has pasted are matched to an Anathema file's ids", async () => {
  const { gm, player, bring, diceIn } = await open();
  const { charms, spells, problems } = await player.api.parseCharms(
    `${EDGE}\n\nLamp\nCost: 15m\nTarget: A lamp`,
  );
  expect([spells[0].name, problems]).toEqual([
    "Lamp",
    [{ line: 7, message: expect.stringContaining("circle") }],
  ]);
  const { name, ...system } = charms[0];
  await gm.finish(gm.window.Item.implementation.create({ name, type: "charm", system }));

  const { actor, named, said } = await bring(zoe);
  expect(actor.name).toBe("Zoë of the Salt Road");
  expect(actor.system.toObject()).toMatchObject({
    ...{ kind: "solar", caste: "dawn", essence: 3, favoured: ["dodge"], built: true, isClassic: true },
    ...{ abilities: { melee: 4, craft: 2 }, virtues: { valour: 3 }, wealth: { resources: 2 } },
  });
  expect([actor.prototypeToken.actorLink, actor.system.bars.health.max]).toEqual([true, 13]);
  expect(actor.system.description).toMatch(/&lt;img[^]*Second eyelids[^]*Singing Waterskin/);
  expect(named("Edge of the Desert Wind").system.cost.motes).toBe(2);
  expect([...named("Sandstorm").system.charms]).toEqual([
    named(name).id,
    named("First Excellency (Melee)").id,
  ]);
  expect(named("Backing").system.detail).toBe("Salt merchants, In arrears");
  expect(named("Well Walks Beside").system.circle).toBe(2);
  expect(said).toMatch(/12 XP[^]*Camel-Hearted Technique[^]*breaks a rule.*Melee 5/);
  expect(named("Never Turns Back").system).toMatchObject({ virtue: "valour", trigger: "A detour" });
  expect(await diceIn(actor, "Straight Sword")).toBe(11);

  const camel = '<AnimalForm name="Camel" animalStrength="5" animalDexterity="2" animalStamina="4"/>';
  const lunar = await bring(
    zoe
      .replace(">Solar<", ">Lunar<")
      .replace("Dawn", "NoMoon")
      .replace(/<Mutation .*?>/, `<HeartsBlood>${camel}</HeartsBlood>`),
  );
  expect([lunar.actor.system.caste, lunar.named("Camel").system.attributes.strength]).toEqual(["noMoon", 5]);
});

test("exalted2e's characters, Charms and spells", async () => {
  const { gm, bring, diceIn } = await open();
  const { actor, named, said } = await bring(HERO);
  expect(actor.system.toObject()).toMatchObject({
    ...{ caste: "twilight", favoured: ["melee"], willpower: { rating: 6, spent: 3 }, wounds: { lethal: 1 } },
    ledger: { start: { amount: 7 } },
  });
  expect(actor.system.bars.health.max).toBe(9);
  expect([...named("Warding").system.charms]).toEqual([named(CHARM.name).id]);
  expect(said).toMatch(/"many"[^]*Mutation: Third Eye[^]*Stamina 2[^]*Any Occult Excellency/);
  expect(await diceIn(actor, "Sickle")).toBe(8);

  expect((await bring([CHARM, SPELL])).actor).toBe(null);
  expect(gm.game.items.contents.map((item) => item.system.toObject())).toMatchObject([
    {
      ...{
        cost: { base: 2, motes: 1, per: "die", willpower: 1 },
        trait: "occult",
        minTrait: 3,
        kinds: ["solar"],
      },
      ...{
        type: "reflexive",
        step: 2,
        speed: null,
        duration: "One scene",
        description: "<p>No ghost crosses.</p>",
      },
    },
    { art: "necromancy", circle: 2, cost: { motes: 20 } },
  ]);
});

test("a refusal names its cause and creates nothing", async () => {
  const { gm, player, table } = await open();
  const writes = table.writes.length;
  for (const [source, cause] of [
    [zoe.replace("SecondEdition", "PowerCombat"), "First Edition"],
    [zoe.replace("</Virtues>", ""), "damaged"],
    ['<?xml version="1.0"?><Shopping/>', "not an Anathema"],
    [JSON.stringify(NPC).slice(0, -9), "damaged"],
    [JSON.stringify({ ...HERO, _stats: { systemId: "other" } }), "not an export"],
    ["[".repeat(100_000) + "]".repeat(100_000), "not an export"],
    [warden + "é".repeat(500_000), "over 1 MB"],
    [`${warden}Equipment:\n${"Eel\n".repeat(501)}`, "too many"],
    ["", "No character"],
    [7, "a file or a text"],
  ])
    await expect(gm.api.importCharacter(source)).rejects.toThrow(cause);
  await expect(player.api.importCharacter(warden)).rejects.toThrow("Only a GM");
  expect(table.writes).toHaveLength(writes);
  expect((await player.sidebar("Actors")).has("Import a character")).toBe(false);
});

test("a player pastes without Edit, is told about effects, and is warned of a repeat", async () => {
  const { player, table } = await open();
  const hero = await table.importActor("second-characters", "Ishara Vey", { owner: player });
  async function paste() {
    await (await player.sheet(hero, { tab: "charms" })).click("Paste Charms");
    const window = await player.openWindow("Paste Charms");
    await window.enter("Pasted text", `${EDGE}\n\nLamp\nCost: 15m\nCircle: Solar`);
    return window;
  }
  const first = await paste();
  expect(first.text).toContain("add effects");
  await first.click("Create 2");
  expect(player.actor(hero).items.find(({ name }) => name === "Lamp").system).toMatchObject({
    circle: 3,
    isUnlearnt: true,
  });
  const second = await paste();
  expect(second.text).toContain("Ishara Vey already has Edge of the Desert Wind.");
  await second.enter("Leave this one out", true, { nth: 0 });
  expect(second.has("Create 1")).toBe(true);
});
