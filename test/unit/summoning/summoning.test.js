import { expect, test } from "vitest";
import { createSolar, facesFor, idOf, openSecond, spentBy } from "../second/support.js";
import { openTable } from "../support/table.js";

const DAY = 86_400;

const demonsOf = (tab) => tab.game.actors.filter(({ type }) => type === "demon");

async function teach({ gm, table }, sorcerer, tab, pack, name) {
  await (await gm.sheet(sorcerer, { tab })).enter("Teach a breed", await table.packUuid(pack, name));
}

/** Aata has nine dice in a contest of wills, and knows of the ibbrit, which has six. */
async function openSorcerer() {
  const seats = await openSecond();
  const aata = await createSolar(seats.table, seats.player, [], { abilities: { occult: 3 } });
  await seats.table.addItem(aata, "second-charms", "Writ of the First Gate");
  await teach(seats, aata, "charms", "demons", "Ibbrit");
  const sheet = await seats.player.sheet(aata, { tab: "charms" });
  await sheet.click("Summon Ibbrit");
  return { ...seats, aata, sheet, rite: seats.player.lastMessage };
}

test("a demon is bound on its terms, serves until they run out, and one undo takes it all back", async () => {
  const { gm, player, player2, table, aata, sheet, rite } = await openSorcerer();
  await sheet.click(/^Ibbrit/);
  expect(sheet.text).toContain("stone deaf");
  expect(sheet.text).not.toContain("Unblinking Lodger");

  const card = await player.card(rite);
  await card.enter("Task", "Watch the vault");
  await card.enter("Dice taken from it", "2");
  expect(card.text).toMatch(/Costs 30m.*Your 9 dice against its 4.*Perform the rite · \d+%/);
  expect((await player2.card(rite)).has("Perform the rite")).toBe(false);
  await card.click("Perform the rite", { faces: [...facesFor(9, 1), ...facesFor(4, 1)] });
  expect(card.text).toContain("In the balance");
  const contest = await player.card();
  await contest.click("Press on", { faces: [...facesFor(9, 2), ...facesFor(4, 0)] });
  expect(card.text).toContain("Waits for the GM");
  expect([spentBy(gm, aata), demonsOf(gm).length]).toEqual([{ motes: 30, willpower: 1 }, 0]);

  const gms = await gm.card(rite);
  await gms.click("Approve the binding");
  const [demon] = demonsOf(player);
  expect(demon.system.toObject().service).toEqual({
    state: "bound",
    master: aata,
    task: "Watch the vault",
    terms: [],
    until: 426 * DAY,
  });
  expect([demon.isOwner, demonsOf(player2)[0].isOwner, demon.prototypeToken.actorLink]).toEqual([
    true,
    false,
    true,
  ]);
  expect((await player2.card()).text).toMatch(/Ibbrit is bound to Aata.*Watch the vault.*until day 427/);

  // The price cannot be had back while the demon stays.
  await contest.click("Undo all");
  expect(spentBy(gm, aata).motes).toBe(30);

  await gm.finish(gm.game.time.advance(426 * DAY));
  expect(sheet.text).toContain("Its term ran out");
  expect(sheet.has("Command Ibbrit")).toBe(false);
  await sheet.click("Release Ibbrit");
  expect([demon.isOwner, sheet.has("Release Ibbrit")]).toEqual([false, false]);
  await (await player.card()).click("Undo");
  expect(demon.isOwner).toBe(true);

  await gms.click("Undo");
  await table.settle();
  expect([spentBy(gm, aata), demonsOf(player).length]).toEqual([{ motes: 0, willpower: 0 }, 0]);
});

test("a lost contest hands the GM an unbound demon, which can be fought and banished", async () => {
  const { gm, player, table, aata, rite } = await openSorcerer();
  const { conjure } = player.module("common/summoning/changes.ts");
  const forged = conjure.on(aata, { id: "a".repeat(16), breed: await table.packUuid("demons", "Kordroma") });
  await expect(
    player.finish(player.module("rolls/intents.ts").makeChanges("", [forged])),
  ).rejects.toMatchObject({ key: "EH.Error.NotYours" });

  await (
    await player.card(rite)
  ).click("Perform the rite", { faces: [...facesFor(9, 0), ...facesFor(6, 3)] });
  await (await player.card()).click("Send it back", { faces: facesFor(6, 2) });
  const gms = await gm.card(rite);
  await gms.click("Let it loose");
  const [demon] = demonsOf(player);
  expect([demon.system.service.state, demon.isOwner]).toEqual(["loose", false]);
  await gms.click("Into battle");
  expect(gm.game.combat.combatants.map(({ name }) => name)).toContain("Ibbrit");
  await gm.finish(gm.game.combat.delete());

  await table.addItem(aata, "second-charms", "Showing the Door");
  const banish = (faces) =>
    player.roll(aata, `spell:${idOf(gm, aata, "Showing the Door")}`, { targets: [demon.uuid], faces });
  await banish([...facesFor(9, 0), ...facesFor(6, 3)]);
  await expect(banish([])).rejects.toMatchObject({ key: "EH.Sorcery.Error.Barred" });
  await gm.finish(gm.game.time.advance(5 * DAY));
  await (await gm.card(await banish([...facesFor(9, 4), ...facesFor(6, 0)]))).click("Apply");
  expect(demon.system.service.state).toBe("banished");
  await expect(gm.roll(demon.uuid, "pool:physical")).rejects.toMatchObject({
    key: "EH.Service.Error.HasLeft",
  });
});

test("the GM's handover is announced with its terms, joins the summoner's list, and undoes", async () => {
  const { gm, player, table } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player);
  const breed = await table.importActor("elementals", "Kessimar");
  const form = await gm.sheet(breed, { editing: true });
  await form.enter("Task", "Tend the forge");
  await form.enter("Days to serve", "10");
  await form.enter("Hand to a player", player.user.id);
  const card = await gm.card();
  expect(card.text).toMatch(/Kessimar is bound to Aata.*Tend the forge.*until day 11/);
  const sheet = await player.sheet(aata, { tab: "charms" });
  expect(sheet.has("Command Kessimar")).toBe(true);
  await card.click("Undo");
  expect([sheet.has("Command Kessimar"), demonsOf(player).some(({ isOwner }) => isOwner)]).toEqual([
    false,
    false,
  ]);
});

test("Exalted World: a hit's options are the terms, and a miss lets the spirit loose", async () => {
  const seats = await openTable({ seats: ["gm", "player"] });
  const { gm, player, table } = seats;
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  await table.addItem(hero, "world-moves", "Demon-Binding Redemption");
  await teach(seats, hero, "legend", "ghosts", "Gnawling");
  const summon = async (faces) => {
    const rite = await player.roll(hero, "move:demon-binding-redemption");
    await (await player.card(rite)).click("Perform the rite", { faces });
    return gm.card(rite);
  };
  const hit = await summon([4, 4]);
  expect(hit.has("Approve the binding")).toBe(false);
  await (await player.card()).click("It must tell you the truth.");
  await hit.click("Approve the binding");
  expect(demonsOf(gm)[0].system.service.terms).toContain("It must tell you the truth.");
  expect(gm.read(hero, "system.records")).toEqual({});
  await (await summon([1, 1])).click("Let it loose");
  expect(
    demonsOf(gm)
      .map(({ system }) => system.service.state)
      .sort(),
  ).toEqual(["bound", "loose"]);
});

test("WORX: a banishing must be as wide as the spirit's Enlightenment, and resisting twice leaves one mark", async () => {
  const { gm, player, table } = await openTable({ settings: { game: "worx" }, seats: ["gm", "player"] });
  const ysane = await table.importActor("worx-characters", "Ysane of the Ninth Ford", { owner: player });
  await table.addItem(ysane, "worx-spells", "Theorem of the Absent Guest");
  const [weak, strong] = [
    await table.importActor("demons", "Ibbrit"),
    await table.importActor("demons", "Tolmagund"),
  ];
  const spell = `spell:${idOf(gm, ysane, "Theorem of the Absent Guest")}`;
  await player.roll(ysane, spell, { targets: [weak, strong], faces: [10, 2, 3, 4, 5, 6, 7, 8, 9] });
  await (await gm.card()).click("Apply");
  expect([weak, strong].map((uuid) => gm.read(uuid, "system.service.state"))).toEqual(["banished", ""]);

  for (const action of ["resist:now", "resist:now"]) await player.roll(ysane, action, { faces: [9, 9] });
  expect(Object.keys(gm.read(ysane, "system.fortunes"))).toHaveLength(1);
});

test("Reincarnated: motes are shaped for one Spell, and countermagic costs Resources", async () => {
  const { gm, player, table } = await openTable({
    settings: { game: "reincarnated" },
    seats: ["gm", "player"],
  });
  const pell = await table.importActor("reincarnated-characters", "Pell the Unremembered", { owner: player });
  for (const name of ["Cloak of Startled Sparrows", "Green Wood Knits"])
    await table.addItem(pell, "reincarnated-powers", name);
  const [cloak, knits] = ["Cloak of Startled Sparrows", "Green Wood Knits"].map((name) =>
    idOf(gm, pell, name),
  );
  const shape = (spell, successes) =>
    player.roll(pell, "shape:occult", { chips: { spell }, faces: facesFor(20, successes) });
  await shape(knits, 4);
  await expect(player.roll(pell, `power:${cloak}`)).rejects.toMatchObject({
    key: "EH.Reincarnated.Error.Sorcerous",
  });
  await shape(cloak, 4);
  expect(gm.read(pell, "system.sorcerous")).toBe(4);
  await player.roll(pell, `power:${cloak}`);

  await gm.update(pell, { "system.resources": 3 });
  const counter = () => player.roll(pell, "countermagic:1", { targets: [pell], faces: [8] });
  await (await player.card(await counter())).click("Apply");
  expect([gm.read(pell, "system.resources"), gm.read(pell, `system.active.${cloak}`)]).toEqual([1, false]);
  await expect(counter()).rejects.toMatchObject({ key: "EH.Sorcery.Reincarnated.TooPoor" });
});

test("a page whose breed has been deleted is refused by its name", async () => {
  const { gm, table, player } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player, [], {});
  await table.addItem(aata, "second-charms", "Writ of the First Gate");
  const breed = await table.createActor({ name: "Lamp Eel", type: "demon" });
  const sheet = await gm.sheet(aata, { tab: "charms" });
  await sheet.enter("Teach a breed", breed);
  await gm.finish(gm.actor(breed).delete());
  await sheet.click(/^Lamp Eel/);
  await sheet.click("Show its figures");
  expect(gm.notifications.at(-1)).toBe("Lamp Eel is no longer in the bestiary.");
});
