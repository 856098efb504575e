/** Powers that meet each other, a contest, a refusal or the turns of a fight. */
import { expect, test } from "vitest";
import { lastWarning, rowOn, scoring } from "../support.js";
import { applyAll, openPlay } from "./support.js";

const diceOf = (message) => message.rolls[0].dice[0].number;
const armed = (...ids) => Object.fromEntries(ids.map((id) => [`power-${id}`, true]));

test("a Power of Evasion and one of Soak do not add up to a DV that neither gives", async () => {
  const { gm, player, player2, dessa, tamsin, give, attack } = await openPlay();
  await gm.update(tamsin, { "system.adjustments.soak": 4 });
  for (const name of ["Not Where It Fell", "Keeper's Ward"]) await give(tamsin, name);
  const options = { targets: [tamsin], faces: scoring(9, 10) };
  const card = await player2.card(await player.roll(dessa, attack("strike", dessa, "Maul"), options));
  const after = async (name) => {
    await card.click(name);
    return /DV (\d+)/.exec(card.text)[1];
  };
  expect([await after("Not Where It Fell"), await after("Keeper's Ward")]).toEqual(["6", "6"]);
  expect([await after("Not Where It Fell"), await after("Keeper's Ward")]).toEqual(["6", "4"]);
});

test("two Powers cancel one loss only once, and a roll uses one style", async () => {
  const { player, dessa, give, attack } = await openPlay();
  const lore = async (chips) => diceOf(await player.roll(dessa, "check:lore", { chips }));
  const usual = await lore({});
  await player.roll(dessa, `power:${await give(dessa, "No Lesser Art")}`);
  expect(await lore({ outside: true, ...armed(await give(dessa, "Margin Note Memory")) })).toBe(usual);

  const swing = (chips) => player.roll(dessa, attack("maneuver", dessa, "Maul"), { chips });
  const [flare, step] = [await give(dessa, "Sudden Flare"), await give(dessa, "Mind the Step")];
  await expect(swing(armed(flare, step))).rejects.toThrow("only one style at a time");
  await player.roll(dessa, `power:${await give(dessa, "Ferryman's Stance")}`);
  expect([diceOf(await swing({})), diceOf(await swing(armed(flare)))]).toEqual([12, 14]);
});

test("what follows a success waits for a contest's result, and spares whoever refuses", async () => {
  const { player, player2, dessa, tamsin, give, state } = await openPlay();
  const chips = armed(await give(dessa, "Sweeter for Losing"), await give(dessa, "Tools of the Moment"));
  const contest = { chips: { ...chips, purpose: "contest" }, targets: [tamsin], faces: scoring(1, 1) };
  const opening = await player.roll(dessa, "check:craft", contest);
  await (await player2.card(opening)).click("Answer", { faces: [10, 10] });
  await applyAll(await player.card(opening));
  expect(state(dessa, "isHelped", "hasStunt")).toEqual([false, true]);

  const plea = { chips: armed(await give(dessa, "A Friend Already")), targets: [tamsin] };
  const card = await player2.card(
    await player.roll(dessa, "task:socialize", { ...plea, faces: scoring(6, 6) }),
  );
  expect(card.text).toContain("Minor Intimacy for a day");
  await card.click("Refuse as unacceptable");
  expect(card.text).not.toContain("Minor Intimacy for a day");
});

test("what follows a contest does not tell of a rival's private roll", async () => {
  const { gm, player, dessa, give, state, foe } = await openPlay();
  const chips = { ...armed(await give(dessa, "Tools of the Moment")), purpose: "contest" };
  const targets = [(await foe("Road Bandit")).actor];
  await player.setMessageMode("gm");
  const opening = await player.roll(dessa, "check:craft", { chips, targets, faces: scoring(3, 3) });
  await (await gm.card(opening)).click("Answer", { faces: scoring(0, 20) });
  const answer = gm.lastMessage;
  await (await player.card(opening)).click("Reveal");
  expect((await player.card(opening)).text).not.toContain("Wins");
  expect(state(dessa, "isHelped")).toEqual([false]);

  await (await gm.card(answer)).click("Reveal");
  await applyAll(await player.card(opening));
  expect(state(dessa, "isHelped")).toEqual([true]);
});

test("a Power that works once on each of its user's turns does so, and an undo gives the use back", async () => {
  const { gm, player, table, dessa, give, foe } = await openPlay();
  const bandit = await foe("Road Bandit");
  const pack = `power:${await give(dessa, "The Pack Was Always Near")}`;
  const loose = () => player.roll(dessa, pack, { targets: [bandit.actor] });
  await player.roll(dessa, pack);
  await loose();
  await loose();

  await table.startCombat([await table.placeToken(dessa), bandit]);
  const { combat } = gm.game;
  for (const each of combat.combatants) await gm.finish(each.update({ initiative: each.isNPC ? 1 : 9 }));
  await gm.finish(combat.startCombat());
  const first = await loose();
  await expect(loose()).rejects.toThrow("has been used on this turn");
  await (await player.card(first)).click("Undo");
  await loose();
  await gm.finish(combat.nextTurn());
  await expect(loose()).rejects.toThrow("only on Dessa of the Broken Gate’s own turn");
  await gm.finish(combat.nextTurn());
  await applyAll(await gm.card(await loose()));
  expect(gm.read(bandit.actor, "system.isHindered")).toBe(true);
});

test("the fallen guard nobody, a seal stops Strife, and a single patient is one", async () => {
  const { gm, player, player2, dessa, tamsin, give, brute } = await openPlay();
  const { valuesOf } = gm.module("games/reincarnated/models/current-values.ts");
  const guardian = await brute({ figures: { health: 5, soak: 9 } });
  await gm.update(tamsin, { "system.binds.guard": guardian });
  expect(valuesOf(gm.actor(tamsin)).dv).toBe(9);
  await gm.update(guardian, { "system.damage": 5 });
  expect(valuesOf(gm.actor(tamsin)).dv).toBe(4);

  const stitch = `power:${await give(dessa, "Thread and Breath")}`;
  await expect(player.roll(dessa, stitch, { targets: [tamsin, guardian] })).rejects.toThrow("too many");
  await gm.update(tamsin, { "system.imposed.lid": { name: "A lid", kind: "sealed", lasts: "scene" } });
  await expect(player2.roll(tamsin, "strife")).rejects.toThrow("cannot pay for Powers while A lid lasts");
});

test("shaping is undone whole, and a Spell that is cast claims no later motes", async () => {
  const { player, dessa, give, state, gm } = await openPlay();
  await gm.update(dessa, { "system.abilities.occult": 3 });
  const [coat, swift] = [await give(dessa, "Coat of Kiln Tiles"), await give(dessa, "Paper Swift")];
  const shape = () => player.roll(dessa, "shape:occult", { chips: { spell: coat }, faces: scoring(4, 4) });
  await (await rowOn(player, await shape(), "−4 Personal")).click("Undo");
  expect(state(dessa, "spent.personal", "sorcerous")).toEqual([0, 0]);

  await shape();
  await player.roll(dessa, `power:${coat}`);
  await player.roll(dessa, `power:${await give(dessa, "Spell Half Spoken")}`);
  player.answer("Will you come?");
  await player.roll(dessa, `power:${swift}`);
  expect([...state(dessa, "sorcerous"), lastWarning(player)]).toEqual([1, undefined]);
});

test("an unlinked Lunar's shape bites, heals, survives an undo of what followed, and stays off her breed", async () => {
  const { gm, table, dessa, tamsin, give } = await openPlay();
  const [jaws, skin] = [
    await give(tamsin, "Jaws That Lock"),
    await give(tamsin, "Leave the Wound in the Old Skin"),
  ];
  const { actor: copy } = await table.placeToken(tamsin, { actorLink: false });
  const [cat, heron] = ["Cat", "Heron"].map((name) => gm.actor(copy).items.getName(name).id);
  const bite = (weapon) =>
    gm.roll(copy, `maneuver:weapon-${weapon}`, {
      chips: armed(jaws),
      targets: [dessa],
      faces: scoring(7, 7),
    });
  await expect(bite("bare")).rejects.toThrow("must wear an animal shape");
  await gm.update(copy, { "system.damage": 4, "system.binds.disarm": dessa });
  await gm.roll(copy, `shift:${cat}`);
  gm.answer("Heron");
  const shed = await gm.roll(copy, `power:${skin}`);
  await applyAll(await gm.card(await bite(heron)));
  expect([gm.read(copy, "system.damage"), gm.read(dessa, "system.binds.hold")]).toEqual([2, copy]);
  await (await gm.card(shed)).click("Undo all");
  expect(gm.actor(copy).system).toMatchObject({ shape: cat, damage: 4 });
  expect(gm.read(tamsin, "system.shape")).toBe("");
});
