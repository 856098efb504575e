import { expect, test } from "vitest";
import { charm, clickOn, createSolar, facesFor, idOf, openSecond, spentBy, textOn } from "../support.js";

const figure = (tab, uuid, id) =>
  tab
    .module("games/second/sheets/figures.ts")
    .figuresOf(tab.actor(uuid))
    .find((each) => each.id === id).value;
const endScene = (tab, uuid) =>
  tab.finish(tab.module("common/holdings/endings.ts").endFor(tab.actor(uuid), "scene"));
const lit = (tab, uuid) => Object.keys(tab.read(uuid, "system.animas"));
const diceOf = (message) => message.rolls[0].terms[0].number;

test("every caste of every kind has an anima power that is paid for, is put in words, and undoes", async () => {
  const { table, gm } = await openSecond({ seats: ["gm"] });
  const { castesOf } = gm.module("games/second/rules/castes.ts");
  const { powerOf, POWER_IDS } = gm.module("games/second/rules/anima.ts");
  const castes = gm
    .module("games/second/rules/traits.ts")
    .EXALT_KINDS.flatMap((kind) => castesOf(kind).map((caste) => ({ kind, caste })));
  const byPower = new Map(castes.map((casted) => [powerOf(casted)?.id, casted]));
  expect([castes.length, [...byPower.keys()].sort()]).toEqual([29, [...POWER_IDS].sort()]);

  const aata = await createSolar(table);
  const mortal = await createSolar(table, undefined, [], { kind: "mortal", caste: "" }, "Tyr");
  for (const [id, casted] of byPower) {
    await gm.update(aata, { system: casted });
    const card = await gm.card(await gm.roll(aata, "anima", { targets: [mortal] }));
    expect(spentBy(gm, aata).motes, id).toBeGreaterThan(0);
    expect(card.text, id).not.toMatch(/EH\.|[{}]/);
    const { chips } = await gm.module("rolls/tray.ts").trayOf(gm.actor(aata));
    expect(JSON.stringify(chips), id).not.toMatch(/(?<!"termKey":")EH\./);
    await card.click("Undo", { nth: 0 });
    expect([spentBy(gm, aata).motes, lit(gm, aata)], id).toEqual([0, []]);
  }
}, 60_000);

test("anima powers change defences, rolls, spells and allies, and end with the scene", async () => {
  const { table, gm, player, player2 } = await openSecond();
  const rain = { name: "Rain", type: "spell", system: { cost: { motes: 10 } } };
  const aata = await createSolar(table, player, [
    rain,
    charm("Flare", 4, "reflexive", [{ kind: "willpower" }]),
  ]);
  const balan = await createSolar(table, player2, [], {}, "Balan");
  const become = async (system) => {
    await endScene(gm, aata);
    await gm.update(aata, { system: { motes: { personal: 0, peripheral: 0 }, ...system } });
  };
  const dodge = figure(gm, aata, "dodge");
  await (await player.sheet(aata, { tab: "soul" })).click("Use Dreadful Aspect");
  expect([figure(gm, aata, "dodge"), spentBy(gm, aata).motes]).toEqual([dodge + 3, 5]);
  await become({ anima: 10 });
  expect(figure(gm, aata, "dodge")).toBe(dodge);
  await gm.update(aata, { "system.anima": 11 });
  expect(figure(gm, aata, "dodge")).toBe(dodge + 3);

  await become({ caste: "twilight" });
  await player.roll(aata, "anima");
  expect(
    (await player.roll(aata, "roll:occult", { chips: { "anima-insight": true } })).system.automatic,
  ).toBe(3);

  await become({ caste: "night", isMuted: true, motes: { personal: 0, spendsFirst: "peripheral" } });
  await player.roll(aata, `spell:${idOf(gm, aata, "Rain")}`);
  expect([spentBy(gm, aata).motes, gm.read(aata, "system.anima")]).toEqual([11, 0]);

  await become({ kind: "lunar", caste: "noMoon" });
  await player.roll(aata, "anima", { chips: { animaMotes: 6 } });
  await player.roll(aata, `spell:${idOf(gm, aata, "Rain")}`);
  expect(spentBy(gm, aata).motes).toBe(6 + 5);

  await become({ kind: "terrestrial", caste: "wood" });
  await player.roll(aata, "anima");
  const punch = await player.roll(aata, "attack:punch", { targets: [balan] });
  expect(punch.system.weapon.venom).toMatchObject({ kind: "poison", difficulty: 3 });
  expect(await textOn(player2, await player.roll(aata, "animaTouch", { targets: [balan] }))).toContain(
    "Bitter Sap",
  );

  await become({ kind: "sidereal", caste: "battles" });
  const soak = figure(gm, balan, "lethal");
  const demon = await table.importActor("demons", "Farisyya");
  await clickOn(player2, await player.roll(aata, "anima", { targets: [demon] }), "Apply");
  expect(figure(gm, balan, "lethal")).toBe(soak + 3);

  await become({ kind: "abyssal", caste: "midnight" });
  await expect(gm.roll(aata, "anima", { targets: [demon] })).rejects.toThrow("one mortal or ghost");
  expect((await gm.card(await player.roll(aata, "anima", { targets: [demon] }))).has("Apply")).toBe(false);
  await gm.update(demon, { "system.nature": "ghost" });
  await clickOn(gm, await player.roll(aata, "anima", { targets: [demon] }), "Apply");
  expect(gm.read(demon, "system.faces.written.wounds.aggravated")).toBe(2 * 3);

  await become({ kind: "solar", caste: "eclipse" });
  await clickOn(player2, await player.roll(aata, "anima", { targets: [balan] }), "Apply");
  const sworn = await player2.sheet(balan, { tab: "soul" });
  expect(sworn.has("Lift the oath")).toBe(false);
  for (let botch = 0; botch < 3; botch++) await sworn.click("Suffer a botch");
  expect(gm.read(balan, "system.oaths")).toEqual({});

  await table.addItem(aata, "second-charms", "Claws of the Waning Light");
  const before = spentBy(gm, aata).motes;
  await player.roll(aata, "attack:punch", {
    targets: [balan],
    chips: { [`charm-${idOf(gm, aata, "Claws of the Waning Light")}`]: true },
  });
  expect(spentBy(gm, aata).motes - before).toBe(2 + 2);
}, 60_000);

test("a Flaw's trigger earns Limit once a scene, and the break runs its course", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const system = {
    limit: 8,
    keepsVirtues: true,
    virtues: { valour: 4, temperance: 3 },
    willpower: { rating: 6, spent: 5 },
  };
  const aata = await createSolar(table, player, [], system);
  const sheet = await player.sheet(aata, { tab: "soul" });
  await sheet.enter("Choose a Virtue Flaw", "Red to the Horizon (Valour)");
  await sheet.click("Roll the trigger", { faces: facesFor(4, 2) });
  expect([gm.read(aata, "system.limit"), sheet.has("Roll the trigger")]).toEqual([10, false]);
  expect(await textOn(player)).toMatch(
    /Limit Break: Aata\s*Their Virtue Flaw takes over: Red to the Horizon/,
  );

  await (await player.card()).click("Limit Break");
  const card = await player.card();
  expect(card.all(".eh-outcome b").map(({ textContent }) => textContent)).toEqual(["Limit Break: Aata"]);
  expect([gm.read(aata, "system.limit"), gm.read(aata, "system.statuses")]).toEqual([0, ["cursed"]]);
  expect(sheet.text).toContain("You attack whatever is nearest");
  await card.click("Give in, and regain 4 Willpower");
  expect(spentBy(gm, aata).willpower).toBe(1);
  expect(diceOf(await player.roll(aata, "roll:melee"))).toBe(9 + 3);
  await card.click("Give in");
  await card.click("Keep partial control");
  expect(spentBy(gm, aata).willpower).toBe(5);
  expect([
    diceOf(await player.roll(aata, "roll:melee")),
    diceOf(await player.roll(aata, "roll:presence")),
  ]).toEqual([9, 5 - 2]);
  await endScene(gm, aata);
  expect([gm.read(aata, "system.statuses"), sheet.has("Roll the trigger")]).toEqual([[], true]);

  await sheet.click(/^Defy Valour/, { faces: facesFor(4, 1) });
  player.fixDice(facesFor(3, 2));
  await (await player.card()).enter("Roll an opposed Principle", "Temperance (3)");
  expect((await player.card()).text).toContain("Temperance wins out");
  await sheet.click(/^Defy Valour/, { faces: facesFor(4, 1) });
  await (await player.card()).click("Suppress it");
  expect(gm.read(aata, "system.limit")).toBe(1);

  await gm.update(aata, { "system.kind": "mortal" });
  expect(sheet.text).not.toContain("Virtue Flaw");
  const theirs = await gm.sheet(aata, { tab: "traits", editing: true });
  for (const label of ["Has a Limit track", "Changes shape"]) await theirs.enter(label, "Yes");
  expect(sheet.text).toMatch(/Spirit shape.*Virtue Flaw/s);
  expect((await player.sheet(aata, { tab: "traits", editing: true })).has("Changes shape")).toBe(false);
}, 30_000);

test("a Flaw that is picked or dropped in play is the only one, and can be undone", async () => {
  const { table, player } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player, [], {});
  const flaws = () =>
    player
      .actor(aata)
      .items.filter(({ type }) => type === "virtue-flaw")
      .map(({ name }) => name);
  const sheet = await player.sheet(aata, { tab: "soul" });
  await sheet.enter("Choose a Virtue Flaw", "Red to the Horizon (Valour)");
  const other = player.game.packs.contents
    .flatMap(({ index }) => index.contents)
    .find(({ type, name }) => type === "virtue-flaw" && name !== "Red to the Horizon");
  await sheet.drop(other.uuid);
  expect(flaws()).toEqual([other.name]);

  await sheet.click("Recent changes");
  const recent = await player.openWindow(player.windows.find((title) => /recent changes/i.test(title)));
  await recent.click("Undo", { nth: 0 });
  expect(flaws()).toEqual(["Red to the Horizon"]);
  await recent.click("Undo");
  expect(flaws()).toEqual([]);
});

test("a Lunar hunts and wears shapes, within the knacks that they know", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const oru = await table.importActor("second-characters", "Oru Three-Winters", { owner: player });
  const sheet = await player.sheet(oru, { tab: "forms" });
  const strength = () => gm.actor(oru).system.attribute("strength");
  for (const name of ["Bear", "Mouse"])
    await sheet.enter("Add a shape", await table.packUuid("second-shapes", name));
  await sheet.click("Wear Bear");
  expect([strength(), spentBy(gm, oru).motes, figure(gm, oru, "lethal")]).toEqual([6, 3, 2 + 3]);
  expect(gm.read(oru, "prototypeToken.texture.src")).toContain("bear");
  const attacks = (await player.finish(player.api.actions(player.actor(oru)))).map(({ label }) => label);
  expect([attacks.includes("Paws"), attacks.includes("Axe")]).toEqual([true, false]);
  expect((await player.roll(oru, "roll:survival", { chips: { "gift-1": true } })).system.automatic).toBe(2);

  await sheet.click("Wear Mouse");
  expect([player.notifications.at(-1), strength()]).toEqual([
    expect.stringContaining("opens tiny shapes"),
    6,
  ]);
  const knack = await table.addItem(oru, "second-charms", "Room in a Walnut Shell");
  await sheet.click("Wear Mouse");
  expect(strength()).toBe(0);
  await sheet.click("Human");
  expect([strength(), spentBy(gm, oru).motes]).toEqual([4, 7]);

  const editing = await player.sheet(oru, { tab: "forms", editing: true });
  await editing.enter("Totem", "Mouse");
  expect(editing.text).toContain("The spirit shape Mouse needs a native knack");
  await gm.update(knack, { "system.origin": "native" });
  expect(editing.text).not.toContain("needs a native knack");
}, 30_000);

test("the sea caps Abilities, the Circle feels wounds, and the blog's ritual makes a Half-Caste", async () => {
  const { table, gm, player, player2 } = await openSecond();
  const aata = await createSolar(table, player, [], {
    essence: 4,
    abilities: { lore: 5, melee: 5, athletics: 3, command: 2, travel: 1 },
  });
  const balan = await createSolar(table, player2, [], {}, "Balan");
  const combat = await player.sheet(aata, { tab: "combat" });
  await combat.enter("Footing", "In rough water");
  expect(combat.text).toContain("Melee 3 and Command 1");
  expect(diceOf(await player.roll(aata, "roll:melee"))).toBe(4 + 3);

  await table.placeToken(aata, { x: 0, y: 3000 });
  await table.placeToken(balan, { x: 0, y: 0 });
  await gm.update(balan, { "system.wounds.lethal": 6 });
  expect((await player.sheet(aata, { tab: "soul" })).text).toMatch(
    /feel that Balan is in bodily agony.*to the north/s,
  );

  const tyr = await createSolar(table, player2, [], { kind: "mortal", caste: "", essence: 1 }, "Tyr");
  const name = "Glorious Celestial Invigoration Meditation";
  await table.addItem(aata, "second-charms", name);
  const action = `charm:${idOf(gm, aata, name)}`;
  await expect(player.roll(aata, action, { targets: [balan] })).rejects.toMatchObject({
    key: "EH.Second.Ritual.NoMortal",
  });
  await gm.roll(aata, action, { targets: [tyr] });
  await player.roll(aata, "morning", { faces: [10, 10] });
  expect(spentBy(gm, aata).willpower).toBe(3);
  for (let day = 0; day < 2; day++)
    await player2.roll(tyr, `labour:${idOf(gm, aata, name)}`, { faces: Array(6).fill(10) });
  await (await player2.sheet(tyr, { tab: "rolls" })).click("Rise as a Half-Caste");
  expect(gm.actor(tyr).system).toMatchObject({ kind: "halfCaste", caste: "solar", flare: "totemic" });
  await (await player.card()).click("Apply");
  await player.roll(aata, "morning", { faces: [10, 10] });
  expect(spentBy(gm, aata).willpower).toBe(0);

  const { personal } = gm.read(tyr, "system.capacity");
  await table.addItem(tyr, "artifacts", "Skin-Mounted Amulet");
  expect(gm.read(tyr, "system.capacity.personal")).toBe(personal + 4);
}, 30_000);

test("unplaced dots buy without training, and a new Ability dot trades in its Styles", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const ishara = await table.importActor("second-characters", "Ishara Vey", { owner: player });
  await gm.update(ishara, { system: { built: false, attributes: { wits: 1, perception: 1 } } });
  await (await player.sheet(ishara)).click("Build this character");
  const builder = await player.openWindow("Build Ishara Vey");
  await builder.within(".eh-steps").click("Essence and will");
  await builder.enter("Trade my unplaced dots for XP", true);
  await builder.click("Finish");
  const ledger = () => gm.module("common/ledger/rules/ledger.ts").balanceOf(gm.read(ishara, "system.ledger"));
  expect([gm.read(ishara, "system.built"), ledger()]).toEqual([true, 4]);
  const offers = await player.finish(
    player.module("games/second/advancement/shop.ts").default.offers(player.actor(ishara)),
  );
  expect(
    ["attribute:wits", "attribute:strength"].map((id) => offers.find((offer) => offer.id === id).days),
  ).toEqual([0, 112]);

  const bought = {
    kind: "purchase",
    trait: "ability:melee",
    rating: 5,
    reason: "Melee",
    price: 1,
    amount: -1,
  };
  await gm.update(ishara, { "system.ledger.bought": bought });
  const sheet = await player.sheet(ishara, { tab: "ledger" });
  await sheet.click("Trade Style dots for XP");
  await sheet.click("Drop a dot of Mantis Style");
  expect([
    gm.actor(ishara).items.getName("Mantis Style").system.rank,
    ledger(),
    sheet.has("Drop a dot"),
  ]).toEqual([2, 4, false]);
  expect(sheet.text).not.toContain("EH.");
}, 30_000);

test("a Solar buys the way to the blog's Charm, one prerequisite after another", async () => {
  const { table, gm, player } = await openSecond({
    seats: ["gm", "player"],
    settings: { secondTraining: false },
  });
  const ledger = { gift: { amount: 30, reason: "A gift" } };
  const aata = await createSolar(table, player, [], { essence: 4, abilities: { lore: 5 }, ledger });
  const offerOf = async (name) =>
    (await player.finish(player.api.offers(player.actor(aata)))).find(({ label }) => label.startsWith(name));
  const path = [
    "First Excellency (Lore)",
    "One Lamp Lights Another",
    "Glorious Celestial Invigoration Meditation",
  ];
  for (const [at, name] of path.entries()) {
    for (const later of path.slice(at + 1)) expect((await offerOf(later)).violations, later).not.toEqual([]);
    await player.finish(player.api.buy(player.actor(aata), (await offerOf(name)).offer));
  }
  expect(gm.actor(aata).items.map(({ name }) => name)).toEqual(expect.arrayContaining(path));
}, 30_000);

test("each lesser material differs from the rest in play, and the armoury has the weapons of the Styles", async () => {
  const { gm } = await openSecond({ seats: ["gm"] });
  const packed = (pack) => gm.finish(gm.game.packs.get(`exalted-hacks.${pack}`).getDocuments());
  const lesser = (await packed("materials"))
    .map(({ system }) => system.toObject())
    .filter(({ tier }) => tier === "lesser");
  const inPlay = lesser.map(({ melee, ranged, armour, quirk, resources }) =>
    JSON.stringify([melee, ranged, armour, quirk, resources]),
  );
  expect([lesser.length, new Set(inPlay).size]).toEqual([11, 11]);
  expect((await packed("armoury")).map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "Firewand",
      "Crossbow",
      "Sling",
      "Ballista",
      "Buckler",
      "Target Shield",
      "Tower Shield",
    ]),
  );
});
