import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, reverseLast } from "../table.js";

async function seated(options, tab) {
  const opened = await openWorx();
  const uuid = await createExalt(opened, options);
  const system = () => opened.gm.read(uuid, "system");
  return { ...opened, uuid, system, sheet: await opened.player.sheet(uuid, { tab }) };
}

test("a click on a marked box clears one of its kind, two at once clear two, and each undoes", async () => {
  const { gm, player, uuid, sheet, system } = await seated({ wounds: { shock: 4, killing: 2 } });
  const theirs = await gm.sheet(uuid);
  await Promise.all([sheet.click("Box 6: shock"), theirs.click("Box 6: shock")]);
  expect(system().wounds).toMatchObject({ shock: 2, killing: 2 });
  await sheet.click("Box 1: killing");
  expect(system().wounds).toMatchObject({ shock: 2, killing: 1 });
  await sheet.click("Take 1 killing");
  await sheet.click("Box 7: empty");
  expect(system().wounds).toMatchObject({ shock: 5, killing: 2 });
  await reverseLast(player, uuid);
  expect(system().wounds).toMatchObject({ shock: 2, killing: 2 });
});

test("ending a plight or a waiting effect can be undone", async () => {
  const { player, uuid, sheet, system } = await seated({
    plights: { prone: true },
    fortunes: { hex: { name: "Hex", curse: 1 } },
  });
  const before = system();
  for (const name of ["Prone", "Hex"]) {
    await sheet.click(`Remove ${name}`);
    expect(sheet.has(`Remove ${name}`)).toBe(false);
    await reverseLast(player, uuid);
    expect(system()).toEqual(before);
  }
});

test("a guard is paid for once, however it is raised, lowered and raised again", async () => {
  const { player, sheet, system } = await seated({ paths: { solar: 1, oxBody: 3 } }, "combat");
  await Promise.all([sheet.click('[data-do="brace"]'), sheet.click('[data-do="brace"]')]);
  expect([system().motes.value, player.messages.length]).toEqual([7, 1]);
  await sheet.click("Remove Iron Skin Deflection");
  expect(system().motes.value).toBe(10);
  await sheet.click('[data-do="brace"]');
  expect(system().motes.value).toBe(7);
  await (await player.card()).click("Undo", { nth: 0 });
  expect([system().motes.value, system().guards]).toEqual([10, {}]);
});

test("an early tic cannot be undone after the break, whose motes come once", async () => {
  const { player, sheet, system } = await seated({ paths: { solar: 1 }, curseTics: 13 });
  await sheet.click("Mark a tic");
  const early = await player.card();
  await sheet.click("Mark a tic");
  const last = await player.card();
  expect(last.text).toContain("15 motes");
  await early.click("Undo");
  expect(player.notifications.at(-1)).toContain("would need undoing first");
  expect(system()).toMatchObject({ curseTics: 15, motes: { value: 25 } });
  await last.click("Undo");
  await early.click("Undo");
  expect(system()).toMatchObject({ curseTics: 13, motes: { value: 10 } });
});

test("motes return only where they respire, and the card gives the real gain", async () => {
  const { gm, player, uuid, sheet, system } = await seated({
    kind: "abyssal",
    paths: { abyssal: 1 },
    motes: { value: 26 },
  });
  await sheet.click("Rest for an hour");
  expect(player.notifications.at(-1)).toContain("regains no motes here (Creation)");
  await gm.update(uuid, { "system.realm": "underworld" });
  await Promise.all([sheet.click("Rest for an hour"), sheet.click("Rest for an hour")]);
  expect(system().motes.value).toBe(30);
  expect((await player.card()).text).toContain("Motes +1");
});

test("a blow cannot be undone past a later one that overflowed the track", async () => {
  const opened = await openWorx();
  const { player } = opened;
  const [uuid, foe] = [await createExalt(opened, { skills: { fight: 3 } }), await createExalt(opened)];
  const punch = async () => {
    const card = await player.card(
      await player.roll(uuid, "attack:unarmed", { faces: Array(6).fill(3), targets: [foe] }),
    );
    await card.click("Apply");
    return card;
  };
  const [first, second] = [await punch(), await punch()];
  expect(second.text).toContain("takes 2 killing, 2 shock to the left arm (from 6 shock)");
  await first.click("Undo");
  expect(player.notifications.at(-1)).toContain("would need undoing first");
  expect(player.read(foe, "system.wounds")).toMatchObject({ shock: 8, killing: 2 });
});

test("the dead use no power, and the living mark no dying box", async () => {
  const dead = await seated({ paths: { solar: 1, oxBody: 3 }, wounds: { killing: 40, dying: 9 } }, "combat");
  await dead.sheet.click('[data-do="brace"]');
  expect(dead.player.notifications.at(-1)).toContain("dead");
  expect(dead.system().guards).toEqual({});
  const violations = dead.gm.module("games/worx/advancement/violations.ts").default;
  const { system, items } = dead.gm.actor(dead.uuid);
  const idsWith = (killing) =>
    violations({ ...system.toObject(), wounds: { killing, dying: 1 } }, items.contents).map(({ id }) => id);
  expect([idsWith(40).includes("dying"), idsWith(3).includes("dying")]).toEqual([false, true]);
});

test("token bars edit an Exalt, a demon and a mob", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const uuid = await createExalt(opened, { paths: { solar: 1 } });
  const [demon, mob] = [await placeFoe(opened, "Farisyya"), await placeFoe(opened, "Road Bandits")];
  const lower = (tab, actor, bar, amount) =>
    tab.finish(tab.actor(actor).modifyTokenAttribute(`bars.${bar}`, -amount, true));
  await lower(player, uuid, "health", 10);
  await lower(player, uuid, "motes", 4);
  expect(gm.read(uuid, "system")).toMatchObject({ wounds: { shock: 10 }, motes: { value: 6 } });
  expect(gm.read(uuid, "system.statuses")).toEqual(["incapacitated"]);
  for (const foe of [demon, mob]) await lower(gm, foe, "health", 3);
  expect([gm.read(demon, "system.faces.worx.wounds.shock"), gm.read(mob, "system.members.value")]).toEqual([
    3, 5,
  ]);
});

test("ratings that are drawn or looped over have a limit", async () => {
  const { gm } = await openWorx({ seats: ["gm"] });
  const huge = 1_000_000;
  const model = new gm.window.CONFIG.Actor.dataModels["worx-exalt"]({
    stats: { body: huge },
    essence: huge,
    adjust: { health: huge },
  });
  expect([model.stats.body, model.essence, model.adjust.health]).toEqual([100, 100, 500]);
});
