import { expect, test } from "vitest";
import { openCircle, scoring } from "../support.js";

test("teamwork gives two dice once, or Peripheral motes", async () => {
  const { gm, player, player2, dessa, tamsin, state } = await openCircle();
  await gm.update(tamsin, { "system.spent.peripheral": 3 });
  const assist = async (successes) => {
    const options = { faces: scoring(successes, 6), targets: [tamsin], chips: { purpose: "assist" } };
    const message = await player.roll(dessa, "check:athletics", options);
    return [await player.card(message), await player2.card(message)];
  };

  const [failed] = await assist(2);
  expect(failed.text).toMatch(/for Tamsin.*Failure/);
  expect(failed.all(".eh-question, .eh-change")).toEqual([]);

  const [offered, motes] = await assist(4);
  await offered.click("Peripheral motes: 4");
  await motes.click("Apply");
  expect(motes.text).toContain("+3 Peripheral");
  expect(state(tamsin, "motes.peripheral")).toEqual([10]);
  await motes.click("Undo");
  expect(state(tamsin, "motes.peripheral")).toEqual([7]);

  const [choice, dice] = await assist(3);
  await choice.click("2 dice on their next roll");
  await dice.click("Apply");
  const diceRolled = async () => (await player2.roll(tamsin, "check:athletics")).rolls[0].dice[0].number;
  expect([await diceRolled(), await diceRolled()]).toEqual([11, 9]);
});

async function openContest(rivalOf) {
  const circle = await openCircle();
  const targets = [await rivalOf(circle)];
  const options = { faces: scoring(3, 6), targets, chips: { purpose: "contest" } };
  return { ...circle, opening: await circle.player.roll(circle.dessa, "check:athletics", options) };
}

test("a contest is answered once, until the GM deletes the answer", async () => {
  const { gm, player2, opening } = await openContest(({ tamsin }) => tamsin);
  const cards = [await gm.card(opening), await player2.card(opening)];
  await Promise.all(cards.map((card) => card.click("Answer")));
  expect(gm.messages).toHaveLength(2);
  expect(cards[1].has("Answer")).toBe(false);
  expect(cards[1].text).toMatch(/Tamsin Reed-Walker scores/);
  await gm.finish(gm.lastMessage.delete());
  await cards[1].click("Answer");
  expect(gm.messages).toHaveLength(2);
});

test("a private answer leaves a contest undecided for those who cannot see it", async () => {
  const { gm, player, opening } = await openContest(async ({ foe }) => (await foe("Road Bandit")).actor);
  const [theirs, mine] = [await gm.card(opening), await player.card(opening)];
  await theirs.click("Answer", { faces: scoring(5, 5) });
  expect(mine.text).toContain("Loses");
  await gm.update(gm.lastMessage.uuid, { whisper: [gm.user.id] });
  expect(mine.text).toMatch(/Undecided.*has rolled in secret/);
  expect(mine.text).not.toContain("5 successes");
  expect(theirs.text).toContain("Loses");
});
