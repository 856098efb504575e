import {
  cards,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  screenshot,
  test,
} from "../support/table.js";

const tip = (page) => page.locator("#tooltip");

/** A finger on the middle of an element, lifted once `whileDown` is done. */
async function touch(page, locator, whileDown) {
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await whileDown?.();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

test("terms explain themselves to a mouse, a keyboard and a finger, and rolls stay one click", async ({
  gm,
  player,
}) => {
  const name = "Ysane of the Ninth Ford";
  const ysane = await importActor(gm, "worx-characters", name, { owner: player, keepsAdvice: true });
  const sheet = await openSheet(player, ysane);
  const fight = sheet.locator('[data-roll="skill:fight"]');

  await test.step("a new player is told how to play, once", async () => {
    const advice = sheet.getByRole("region", { name: "How to play me" });
    await expect(advice).toContainText("Hold the line");
    await expectAccessible(sheet.locator(".eh"));
    await advice.getByRole("button", { name: "Got it" }).click();
    await expect(advice).toBeHidden();
  });

  await test.step("hover", async () => {
    await sheet.getByText("Realm", { exact: true }).hover();
    await expect(tip(player)).toContainText("The world that you are in now");
    await fight.locator(".eh-ore-marks").hover();
    await expect(tip(player)).toContainText("Each diamond beside a skill");
    await screenshot(player, "term-diamonds");
    await player.mouse.move(0, 0);
  });

  await test.step("focus", async () => {
    await player.keyboard.press("Tab");
    await sheet.getByRole("spinbutton", { name: "Motes" }).focus();
    await expect(tip(player)).toContainText("Points of magical energy");
    await fight.focus();
    await expect(tip(player)).toContainText(/Every attack.*Each diamond/s);
    await sheet.getByText("Essence", { exact: true }).focus();
    await expect(tip(player)).toContainText("Your magical strength");
    await player.keyboard.press("ArrowRight");
    await expect(tip(player)).toContainText("Points that the GM awards");
    await sheet.getByRole("tab", { name: "Skills" }).focus();
    await expect(tip(player)).toBeHidden();
  });

  await test.step("touch", async () => {
    await touch(player, sheet.getByText("Curse", { exact: true }));
    await expect(tip(player)).toBeVisible();
    await expect(tip(player)).toContainText("Mark a tic");
    await touch(player, fight, () => expect(tip(player)).toContainText("Every attack"));
    await expect(tip(player)).toBeVisible();
    await expect(cards(gm)).toHaveCount(0);
    // A second touch in the same place, this soon, would be half of a double tap.
    await touch(player, sheet.locator('[data-roll="skill:dodge"]'));
    await expect(cards(gm)).toHaveCount(1);
    await expect(tip(player)).toBeHidden();
    await touch(player, fight);
    await expect(cards(gm)).toHaveCount(2);
  });

  await test.step("the GM, on a foe's sheet", async () => {
    const foe = await openSheet(gm, await importActor(gm, "world-npcs", "Imperial Knight"));
    await foe.getByRole("button", { name: "Grievous harm", exact: true }).hover();
    await expect(tip(gm)).toContainText("kills a mortal outright");
  });
});
