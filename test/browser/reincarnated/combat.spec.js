import {
  addItem,
  closeWindows,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  openSheet,
  openTab,
  placeToken,
  read,
  screenshot,
  target,
  test,
  update,
} from "../support/table.js";
import {
  aimAt,
  answer,
  arm,
  button,
  change,
  choose,
  enter,
  foeToken,
  gmWindow,
  meter,
  named,
  notified,
  posting,
  press,
  readyMade,
  rolling,
  row,
  scoring,
  seed,
  select,
  showTab,
  state,
  TAMSIN,
} from "./support.js";

test.use({ seed });
test.describe.configure({ timeout: 300_000 });

test("Lesser Foes, a demon and influence", async ({ gm, player }) => {
  const { uuid, sheet } = await readyMade(gm, player, TAMSIN);
  const own = await placeToken(gm, uuid);
  const bandit = await foeToken(gm, "Road Bandit");
  const soldier = await foeToken(gm, "Legion Soldier");
  // At Short range, where a javelin loses nothing.
  await update(gm, own.token, { x: 1000 });
  const health = (actor) => read(gm, actor, "system.bars.health.value");
  for (const name of ["Tamsin", "Road Bandit"])
    await press(gm, button(gm, new RegExp(`${name}.* in combat`)));
  const tracker = await openTab(gm, "Combat");

  await test.step("an ambush, and a Dash", async () => {
    await showTab(sheet, "Combat");
    await press(player, sheet.getByRole("checkbox", { name: "Ambushed" }));
    await expect(meter(sheet, "Impulse")).toHaveValue("0");
    await rolling(player, button(sheet, "Roll initiative"), [10]);
    await rolling(gm, button(tracker, /Roll initiative for Road/), [1]);
    await press(gm, button(tracker, "Begin combat"));
    await expect(tracker.locator(".combatant")).toHaveText([/Bandit/, /Tamsin.*Ambushed/]);
    await button(row(sheet, "Javelin").first(), "Strike").click();
    await notified(player, "needs 2 Impulse and has 0");
    await enter(player, meter(sheet, "Impulse"), 6);
    await posting(player, named(sheet, "Dash"));
    const dv = sheet.locator(".eh-facts > div", { hasText: /^DV/ }).locator("b");
    await expect(dv).toHaveText("3");
    await press(gm, button(tracker, "Next round"));
    await expect(tracker.locator(".combatant")).toHaveText([/Tamsin/, /Bandit/]);
    await expect(tracker.locator(".combatant.active")).toContainText("Tamsin");
    await expect(dv).toHaveText("4");
    await named(sheet, "Dash").click();
    await notified(player, "two rounds running");
    await openTab(gm, "Chat");
  });

  await test.step("a Maneuver hurts and hinders a Lesser Foe, and a flurry divides its damage", async () => {
    await target(player, bandit.token);
    await choose(sheet, "Effect", "Hinder");
    const maneuver = await rolling(player, button(row(sheet, "Javelin").first(), "Maneuver"), scoring(3, 11));
    await expect(maneuver(player)).not.toContainText("−1 Health");
    await expect(change(maneuver(gm), "+3 Impulse")).toContainText("Applied");
    await press(gm, button(maneuver(gm), "Apply all"));
    await expect
      .poll(async () => [await health(bandit.actor), ...(await state(gm, uuid, "impulse", "motes.personal"))])
      .toEqual([3, 7, 6]);

    await target(player, bandit.token, soldier.token);
    await arm(sheet, "Close range");
    const flurry = await rolling(player, button(row(sheet, "Javelin").first(), "Strike"), scoring(5, 9));
    await press(gm, button(flurry(gm).getByRole("group", { name: "Legion Soldier" }), "Cover"));
    await expect(flurry(player)).toContainText("Miss");
    await expect(meter(sheet, "Impulse")).toHaveValue("5");
    await press(gm, button(flurry(gm).getByRole("group", { name: "Legion Soldier" }), "Cover"));
    await fixDice(player, scoring(3, 7));
    await press(player, button(flurry(player), "Roll damage (7)"));
    await press(gm, button(flurry(gm), "Apply all"));
    await expect.poll(async () => [await health(bandit.actor), await health(soldier.actor)]).toEqual([0, 4]);
    const banditSheet = await openSheet(gm, bandit.actor);
    await button(banditSheet, /^Skulk/).click();
    await notified(gm, "has no Health left");
    await update(gm, bandit.actor, { "system.damage": 3, "system.binds.hold": uuid });
    await expect(button(row(banditSheet, "Rusty spear"), "Maneuver")).toContainText("3d");
    await arm(banditSheet, "No roll");
    await expect((await posting(gm, button(banditSheet, /^Skulk/)))(gm)).toContainText("1 success");
    await expect(button(row(banditSheet, "Rusty spear"), "Maneuver")).toContainText("5d");
    await expectAccessible(banditSheet);
    await screenshot(banditSheet, "reincarnated-foe");
    await closeWindows(gm);
  });

  const demon = await placeToken(gm, await importActor(gm, "demons", "Farisyya"));
  const demonSheet = await openSheet(gm, demon.actor);

  await test.step("a demon strikes, and the defender answers with a Power", async () => {
    const [physical, enlightenment] = await state(gm, demon.actor, "physical", "enlightenment");
    await expect(meter(demonSheet, "Health")).toHaveValue(`${2 * physical + enlightenment}`);
    await addItem(gm, uuid, "reincarnated-powers", "Not Where It Fell");
    await target(gm, own.token);
    await enter(gm, meter(demonSheet, "Impulse"), 10);
    const attack = button(demonSheet, "Strike").first();
    await expect(attack).toContainText("%");
    await expectAccessible(demonSheet);
    await screenshot(gm, "reincarnated-demon");
    const dice = Number(/(\d+)d/.exec(await attack.innerText())[1]);
    const strike = await rolling(gm, attack, scoring(5, dice));
    await press(player, button(strike(player), "Not Where It Fell"));
    await expect(strike(player)).toContainText(/Miss.*DV 6/s);
    await expect(meter(sheet, "Personal")).toHaveValue("3");
    await screenshot(strike(player), "reincarnated-defence");

    const second = await rolling(gm, attack, scoring(4, dice));
    await fixDice(gm, Array(8).fill(10));
    await press(gm, button(second(gm), "Roll damage (8)"));
    await press(player, button(change(second(player), `−${16 + enlightenment} Health`), "Apply"));
    await expect.poll(() => state(gm, uuid, "statuses", "limit")).toEqual([["incapacitated"], 1]);
    await press(player, named(second(player), "Undo"));
    await expect.poll(() => state(gm, uuid, "damage", "limit")).toEqual([0, 0]);
  });

  await test.step("Intimacies pull both ways", async () => {
    const task = button(demonSheet, "life-changing");
    await task.click();
    await notified(gm, "must lean on a full Intimacy");
    await choose(demonSheet, "Exploit", "+4 The marsh villages are my home.");
    await expect(task).toContainText("%");
    const dice = Number(/(\d+)d/.exec(await task.innerText())[1]);
    const asked = await rolling(gm, task, scoring(9, dice));
    await expect(asked(player)).toContainText(/is persuaded.*Resolve 8/s);
    await screenshot(player, "reincarnated-influence");
    await press(player, button(asked(player), "watch her back"));
    await expect(asked(player)).toContainText(/is unmoved.*Resolve 10/s);

    await showTab(sheet, "Social");
    await aimAt(sheet, "Legion Soldier (1)");
    await expect(sheet.getByRole("combobox", { name: "Exploit" })).not.toContainText("my file");
    await select(sheet, "What to roll", "Socialize");
    const probe = await rolling(player, button(sheet, "Probe"), scoring(1, 6));
    await expect(probe(player)).not.toContainText("my file");
    await press(gm, button(probe(gm), "Reveal: I do not leave my file."));
    await expect(probe(player)).toContainText("I do not leave my file.");
    await expect(
      (await rolling(player, button(sheet, "Read intentions"), scoring(4, 6)))(player),
    ).toContainText("Questions won: 2");

    await choose(sheet, "Exploit", "+2 A Minor Intimacy");
    const sway = await rolling(player, button(sheet, "Influence an Intimacy"), scoring(2, 6));
    await button(sway(player), "Plant an Intimacy").click();
    await answer(player, "<b>Herons</b> are lucky");
    await press(gm, button(change(sway(gm), "<b>Herons</b> are lucky"), "Apply"));
    const feelings = async () => Object.values(await read(gm, soldier.actor, "system.intimacies")).length;
    await expect.poll(() => feelings()).toBe(2);
    await posting(gm, button(await gmWindow(gm, "GM's screen"), "New day"));
    await expect.poll(() => feelings()).toBe(1);
  });
});
