import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, setsOn, weaponOf } from "../table.js";

async function seated(options) {
  const opened = await openWorx();
  const { player } = opened;
  const uuid = await createExalt(opened, options);
  /** Every fixed face must be rolled, so the faces also check the size of the pool. */
  async function roll(action, faces, chips, targets) {
    const message = await player.roll(uuid, action, { faces, chips, targets });
    expect(message.rolls[0].dice[0].results).toHaveLength(faces.length);
    return player.card(message);
  }
  return { ...opened, opened, uuid, roll, system: () => opened.gm.read(uuid, "system") };
}

test("abyssal, terrestrial, sidereal and alchemical dice each follow their rule", async () => {
  const excellency = { abyssal: 1, terrestrial: 1, sidereal: 1, alchemical: 1 };
  const { roll } = await seated({ skills: { athletics: { rating: 1, excellency } } });
  const rollAs = (excellencyType, faces) =>
    roll("skill:athletics", faces, { excellency: 1, excellencyType, excellencyFace1: "5" });
  expect(setsOn(await rollAs("abyssal", [2, 5, 9]))).toEqual(["2×2"]);
  expect(setsOn(await rollAs("alchemical", [2, 5, 9]))).toEqual(["2×5"]);
  expect(setsOn(await rollAs("terrestrial", [5, 5, 9, 1]))).toEqual(["3×5"]);
  expect(setsOn(await rollAs("terrestrial", [2, 5, 9, 9]))).toEqual(["2×9"]);
  const sidereal = await rollAs("sidereal", [2, 5, 9]);
  expect(setsOn(sidereal)).toEqual(["2×9"]);
  await sidereal.enter("Discard", "9");
  expect(setsOn(sidereal)).toEqual([]);
});

test("curse and expert dice show their faces, boost passes the cap, and a threshold needs width", async () => {
  const { roll } = await seated({ stats: { body: 5 }, skills: { athletics: 5 } });
  const chips = { bonus: 2, boost: 1, cursed: 3, expert: 1, expertFace: "7", threshold: 3 };
  const card = await roll("skill:athletics", [7, 2, 4, 5, 6, 8, 9], chips);
  expect(setsOn(card)).toEqual(["2×7", "2×2"]);
  expect(card.text).toMatch(/Failure.*Expert 7.*Curse 1, 2, 3/);
});

test("a squish point is offered at once where it saves the roll", async () => {
  const { roll } = await seated();
  const card = await roll("skill:vigor", [4, 4, 1], { threshold: 3, squish: 1 });
  await card.click("2×4 → 3×3");
  expect(card.text).toContain("Success 3×3");
});

test("a called shot fixes a die, even if every die is a master die", async () => {
  const { player, uuid, roll } = await seated({ skills: { fight: 1 } });
  expect(setsOn(await roll("attack:unarmed", [10, 1], { called: "10" }))).toEqual(["2×10"]);
  const message = await player.roll(uuid, "attack:unarmed", { chips: { called: "4", master: 4 } });
  expect(message.system.hand).toMatchObject({ expertFaces: [4], master: 2, normal: 0 });
});

test("a roll that cannot be paid for is refused, and the tray stays armed", async () => {
  const { player, uuid } = await seated({
    motes: { value: 0 },
    skills: { lore: { rating: 1, excellency: { solar: 1 } } },
  });
  const sheet = await player.sheet(uuid);
  await sheet.click("Raise Excellency");
  await sheet.click('[data-roll="skill:lore"]');
  expect(player.notifications.at(-1)).toContain("has too few motes: 1 needed, 0 left");
  expect([player.messages.length, sheet.has("Reset the tray")]).toEqual([0, true]);
});

test("wounds cost dice, a Passion cancels them, and any stat goes with any skill", async () => {
  const { roll } = await seated({
    wounds: { shock: 5 },
    passions: { duty: "Keep the road open" },
    skills: { athletics: 1 },
  });
  await roll("skill:athletics", [1, 2, 3]);
  await roll("skill:athletics", [1, 2, 3], { "passion-duty": "served", stat: "knowledge" });
});

test("a rank counts only for its skills, and the Curse's die only beside the primary virtue, for a tic", async () => {
  const { roll, system } = await seated({
    paths: { solar: 2, valor: 1 },
    primaryVirtue: "valor",
    curseTics: 2,
  });
  const [rank, die] = [{ "technique-valor-1": true }, { "technique-curse_1": true }];
  await roll("skill:athletics", [1, 2, 3], die);
  await roll("skill:vigor", [1, 2, 3], { ...rank, ...die });
  expect(system().curseTics).toBe(2);
  expect((await roll("skill:athletics", [1, 2, 3, 4, 5], { ...rank, ...die })).text).toContain("Any Excuse");
  await roll("skill:vigor", [1, 2, 3, 4], { ...rank, "technique-curse_2": true });
  expect(system().curseTics).toBe(4);
});

test("a rank's gift to an ally waits for a click, and lasts one roll", async () => {
  const { player, opened, roll, system } = await seated({
    paths: { solar: 2, order: 3 },
    primaryVirtue: "order",
  });
  const ally = await createExalt(opened, { name: "Bram" });
  const card = await roll("skill:tactics", [4, 4, 1], { "technique-order-3": true }, [ally]);
  expect(system().motes.value).toBe(7);
  await card.click("Apply");
  const dice = async () => (await player.roll(ally, "skill:vigor")).rolls[0].formula;
  expect([await dice(), await dice()]).toEqual(["5d10", "3d10"]);
});

test("a Dragon King banks a stunt for one roll, and has claws and scales", async () => {
  const { player, uuid, roll } = await seated({ kind: "dragonKing", paths: { dragonKing: 2 } });
  expect((await roll("skill:vigor", [4, 4, 1, 2, 3], { stunt: 2 })).text).toContain("banked");
  await roll("skill:vigor", [4, 4, 1, 2, 3]);
  await roll("skill:vigor", [4, 4, 1]);
  const sheet = await player.sheet(uuid, { tab: "combat" });
  expect(sheet.text).toContain("Natural weapons width killing");
  expect(sheet.all(".eh-ore-places b").map(({ textContent }) => textContent.trim())).toEqual(
    Array(6).fill("1"),
  );
});

test("a god's stunt overflows the pool, and the excess ebbs", async () => {
  const { player, uuid, roll, system } = await seated({
    kind: "god",
    essence: 1,
    motes: { value: 9 },
    paths: { god: 3 },
  });
  await roll("skill:athletics", [7, 7, 2, 1], { stunt: 1, "technique-god-3": true });
  expect(system().motes.value).toBe(13);
  await (await player.sheet(uuid)).click("Next round");
  expect(system().motes.value).toBe(12);
});

test("a blind roll pays no stunt until it is revealed", async () => {
  const { gm, player, roll, system } = await seated({ paths: { solar: 2, exalted: 3 } });
  await player.setMessageMode("blind");
  const card = await roll("skill:awareness", [6, 6, 1, 2], { stunt: 1 });
  expect([setsOn(card), system().motes.value]).toEqual([[], 10]);
  await (await gm.card()).click("Reveal");
  expect(system().motes.value).toBe(12);
});

test("an Active Effect raises a skill that was never bought, and stores nothing", async () => {
  const { gm, uuid, roll } = await seated();
  const change = (skill, value) => ({ key: `system.skills.${skill}.rating`, type: "add", value });
  const system = { changes: [change("lore", 2), change("medicine", -5)] };
  await gm.finish(gm.actor(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Crown", system }]));
  await roll("skill:lore", [1, 2, 3, 4]);
  await roll("skill:medicine", [1, 2]);
  expect(gm.read(uuid, "_source.system.skills")).toEqual({});
});

test("a threat hinders the target's next roll only, and a display kill routs a mob", async () => {
  const { gm, opened, roll } = await seated({ paths: { exalted: 1, lotus: 2 }, skills: { fight: 2 } });
  const [foe, mob] = [await createExalt(opened, { owner: [] }), await placeFoe(opened, "Road Bandits")];
  await roll("attack:unarmed", [4, 4, 1, 2, 3], { maneuver: "threaten" }, [foe]);
  await (await gm.card()).click("Apply");
  const dice = async () => (await gm.roll(foe, "skill:vigor")).rolls[0].formula;
  expect([await dice(), await dice()]).toEqual(["2d10", "3d10"]);
  const card = await roll("attack:unarmed", [6, 6, 1, 2], { maneuver: "displayKill" }, [mob]);
  expect(card.text).toContain("takes a 2×6 hit, Morale Attack 4");
  await (await gm.card()).click("Apply");
  expect(gm.read(mob, "system.members.value")).toBe(3);
});

test("a disarmed fighter strikes bare-handed, and a pinned one breaks free", async () => {
  const { player, uuid, roll, system } = await seated({
    gear: ["Broadsword"],
    plights: { pinned: true, disarmed: true },
    skills: { fight: 1 },
  });
  expect((await roll(weaponOf(player, uuid), [1, 2])).text).toContain("Broadsword (disarmed)");
  await roll("maneuver:escape", [6, 6, 1]);
  const draw = await roll("maneuver:draw", [6, 6, 1, 2]);
  expect(system().plights).toEqual({ prone: false, pinned: false, disarmed: false });
  await draw.click("Undo");
  expect(system().plights.disarmed).toBe(true);
});

test("rest clears shock, and a healer stops the dying", async () => {
  const { gm, opened, roll, system } = await seated({ wounds: { shock: 2 } });
  expect((await roll("task:rest", [2, 2, 2])).text).toMatch(/Shock [−-]2/);
  expect(system().wounds.shock).toBe(0);
  const dying = await createExalt(opened, { name: "Bram", paths: { exalted: 2 }, wounds: { killing: 10 } });
  await (await roll("task:treat", [6, 6], {}, [dying])).click("Apply");
  expect(gm.read(dying, "system.wounds.stable")).toBe(true);
});

test("a demon's Principle counts as a Passion, and under another game's face it takes no WORX wounds", async () => {
  const { gm, opened, roll } = await seated();
  const demon = await placeFoe(opened, "Farisyya");
  const sheet = await gm.sheet(demon);
  await sheet.click(/^\d+ more$/);
  await sheet.click("Lower My Honour");
  expect(sheet.has("5d: show the steps for Physical")).toBe(true);
  await gm.update(demon, { "system.face": "written" });
  await roll("attack:unarmed", [4, 4, 1], {}, [demon]);
  expect((await gm.card()).text).toContain("belongs to another game");
});

test("Cron's hasty spell fails on Parry, and a spell above the caster's circles says why", async () => {
  const { gm, player, uuid } = await seated({
    essence: 4,
    motes: { value: 30 },
    paths: { solar: 1, devonian: 4 },
    skills: { parry: 5 },
    spells: ["Pillar of Noon"],
  });
  const sheet = await player.sheet(uuid, { tab: "magic" });
  await sheet.click('[data-do="beginSpell"]');
  const casting = sheet.within(".eh-ore-casting");
  await casting.enter("Essence +", "Parry");
  expect(casting.within(".is-cast").text).toMatch(/19%.*87%/);
  await casting.click("Cast now", { faces: [1, 1, 3, 3, 5, 7, 8, 10] });
  const card = await player.card();
  expect(setsOn(card)).toEqual(["3×1", "2×10", "2×3"]);
  expect(card.text).toMatch(/The magic fails.*Undermining.*The intended effect.*Apparition/);
  expect(card.all(".eh-ore-effects .is-alarming")).toHaveLength(2);

  await gm.update(uuid, { "system.paths.devonian.ranks": 3 });
  expect(sheet.text).toContain("Needs a school of Sorcery at rank 4");
  expect(sheet.has("Cast Pillar of Noon")).toBe(false);
});
