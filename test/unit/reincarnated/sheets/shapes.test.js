import { expect, test } from "vitest";
import { lastWarning, openCircle, scoring } from "../support.js";

test("a Lunar takes a shape, which changes her rolls and her weapons, and learns no more than she may", async () => {
  const { gm, player2, table, dessa, tamsin } = await openCircle();
  const sheet = await player2.sheet(tamsin);
  const rolled = async (action, options) =>
    (await player2.card(await player2.roll(tamsin, action, { faces: scoring(3, 12), ...options }))).text;
  const successes = async (action, options) => Number(/(\d+) success/.exec(await rolled(action, options))[1]);

  await sheet.click("Take shape: Cat");
  const change = player2.lastMessage;
  expect((await player2.card(change)).text).toMatch(/grey feather.*takes Cat shape/);
  expect(sheet.text).toContain("In Cat shape");
  expect([await successes("check:subterfuge"), await successes("check:socialize")]).toEqual([5, 3]);
  expect(await successes("check:subterfuge", { chips: { shape: false } })).toBe(3);
  const combat = await player2.sheet(tamsin, { tab: "combat" });
  expect([combat.has(/^Strike.*Claws/), combat.has(/^Strike.*Javelin/)]).toEqual([true, false]);
  const cat = player2.actor(tamsin).items.getName("Cat").id;
  expect(await successes(`maneuver:weapon-${cat}`)).toBe(1);

  await (await player2.card(change)).click("Undo");
  expect([combat.has(/^Strike.*Claws/), combat.has(/^Strike.*Javelin/)]).toEqual([false, true]);
  expect(await successes("check:athletics")).toBe(3);
  await gm.update(tamsin, { "system.anima": 1 });
  expect(combat.text).toContain("Heron shows through the anima");
  expect([await successes("check:athletics"), await successes("check:awareness")]).toEqual([5, 3]);

  await player2.sheet(tamsin, { tab: "abilities" });
  await sheet.enter("Learn a shape", "Wolf");
  expect([sheet.text.includes("4 of 4"), sheet.has("Learn a shape")]).toEqual([true, false]);
  const bear = await gm.window.foundry.utils.fromUuid(await table.packUuid("reincarnated-shapes", "Bear"));
  const { learn } = await gm.module("games/reincarnated/sheets/shapes.ts");
  gm.answer(false, false);
  for (const uuid of [tamsin, dessa]) {
    await gm.finish(learn(gm.actor(uuid), bear).catch(() => undefined));
    expect(gm.actor(uuid).items.getName("Bear")).toBeUndefined();
  }
  expect(lastWarning(player2)).toBeUndefined();
});

test("Facts are rolled, and every Ability is described", async () => {
  const { gm, player, dessa } = await openCircle();
  const sheet = await player.sheet(dessa);
  await sheet.click("Fact: Born to a family of masons", { faces: scoring(3, 4) });
  expect((await player.card()).text).toMatch(/Success.*3 successes.*Intelligence 1.*Fact 3/);
  await gm.update(dessa, { "system.isHelped": true, "system.isHindered": true });
  for (const action of [
    "check:fact-history",
    `check:merit-${player.actor(dessa).items.getName("Ally").id}`,
  ]) {
    const sure = await player.roll(dessa, action, { chips: { difficulty: 2 } });
    expect((await player.card(sure)).text).toMatch(/Success.*no roll is needed/);
    expect(sure.rolls[0].dice).toHaveLength(0);
    expect(player.actor(dessa).system).toMatchObject({ isHelped: true, isHindered: true });
  }

  await sheet.click("Explain the Abilities");
  expect(sheet.all(".eh-re-meaning")).toHaveLength(15);
  const exaltations = await gm.game.packs.get("exalted-hacks.reincarnated-exaltations").getDocuments();
  const { plainWord } = await gm.module("common/text/rules/plain-word.ts");
  const undescribed = exaltations
    .flatMap(({ system }) => system.supernatural)
    .filter((name) => !gm.game.i18n.has(`EH.Term.reincarnated.trait.${plainWord(name)}.Text`));
  expect([...undescribed]).toEqual([]);
});

test("a summoning fails if its bargain does, and a dropped persuasion can be undone", async () => {
  const { gm, player, table, dessa } = await openCircle();
  const pell = await table.importActor("reincarnated-characters", "Pell the Unremembered", { owner: player });
  await table.addItem(pell, "reincarnated-powers", "Knock at the Brass Door");
  await (
    await gm.sheet(pell, { tab: "powers" })
  ).enter("Teach a breed", await table.packUuid("demons", "Ibbrit"));
  await gm.update(pell, { "system.sorcerous": 8 });
  await (await player.sheet(pell, { tab: "powers" })).click("Summon Ibbrit");
  const [own, gms] = [await player.card(), await gm.card()];
  await own.click("Perform the rite");
  expect([own.has("The bargain fails"), gms.has("Approve the binding")]).toEqual([false, true]);
  await own.click("Refuse its price");
  expect([gms.text.includes("Sent back unbound"), gms.has("Approve the binding")]).toEqual([true, false]);
  await own.click("Strike the bargain after all");
  await gms.click("The bargain fails");
  expect([own.has("Strike the bargain"), gms.has("Strike the bargain")]).toEqual([false, true]);

  const encounter = gm.actor(await table.createActor({ name: "Parley", type: "reincarnated-encounter" }));
  const { drop } = (await gm.module("games/reincarnated/sheets/encounter.ts")).default;
  for (let count = 0; count < 5; count++) await gm.finish(drop({ subject: encounter }, gm.actor(dessa)));
  await expect(gm.finish(drop({ subject: encounter }, gm.actor(dessa)))).rejects.toThrow(
    "at most 5 Key Issues",
  );
  const { ownReceipts } = await gm.module("rolls/receipts.ts");
  expect(ownReceipts(encounter).map(({ kind }) => kind)).toEqual(Array(5).fill("reincarnated.addPersuasion"));
  expect(Object.values(encounter.system.issues)[0]).toMatchObject({ size: 2, isPersuasion: true });
});
