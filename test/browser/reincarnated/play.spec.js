import {
  closeWindows,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  openTab,
  screenshot,
  setMessageMode,
  setTheme,
  test,
  update,
} from "../support/table.js";
import {
  arm,
  button,
  chip,
  enter,
  gmWindow,
  DESSA,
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
  showTab,
  state,
  TAMSIN,
} from "./support.js";

test.use({ seed });
test.describe.configure({ timeout: 300_000 });

const ability = (sheet, id) => sheet.locator(`[data-roll="check:${id}"]`);

test("rolls, Powers and Limit, and the GM's new scene and new day", async ({ gm, player }) => {
  const { uuid, sheet } = await readyMade(gm, player, DESSA);
  const tamsin = await importActor(gm, "reincarnated-characters", TAMSIN, { owner: "player2" });

  await test.step("the tray shapes the pool and the odds", async () => {
    await expect(ability(sheet, "lore")).toContainText(/2d\s*7%/);
    await expect(ability(sheet, "occult")).toBeDisabled();
    await named(sheet, "Wits 3").click();
    await arm(sheet, "Outside specialty");
    await arm(sheet, "Stunt");
    await expect(ability(sheet, "lore")).toContainText("5d");
    await expect(ability(sheet, "awareness")).toContainText("7d");
    const failed = await rolling(player, ability(sheet, "lore"), scoring(0, 5));
    await expect(failed(gm)).toContainText(/Failure.*Wits 3.*Lore 1.*Stunt \+2.*Outside specialty −1/s);
    await press(player, button(failed(player), "Botch it"));
    await expect(failed(gm)).toContainText("earns a Stunt");
    await arm(sheet, "Banked Stunt");
    await arm(sheet, "Excellency");
    await expect(ability(sheet, "command")).toContainText(/8d\s*100%/);
    const excelled = await rolling(player, ability(sheet, "command"), scoring(1, 8));
    await expect(excelled(gm)).toContainText(/Success.*4 successes/s);
    await expect.poll(() => state(gm, uuid, "limit", "anima", "hasStunt")).toEqual([1, 1, false]);
    await expect(button(excelled(player), "the Curse flares")).toHaveCount(0);
    await press(gm, button(excelled(gm), "the Curse flares"));
    await expect(excelled(player)).toContainText("Botch");
    await expect(button(excelled(player), "Take the Botch back")).toHaveCount(0);
  });

  await test.step("Personal motes go first, and Peripheral ones flare the anima", async () => {
    await showTab(sheet, "Powers");
    await posting(player, button(row(sheet, "Carry the Rafters"), "Use 3m"));
    const soak = sheet.locator("dl.eh-facts > div", { hasText: /^Soak/ });
    await soak.locator(".eh-explained").focus();
    await expect(soak.getByRole("note")).toContainText(
      /Endurance 5.*\+2 Heavy armour.*\+1 Carry the Rafters/,
    );
    await expect(soak.locator("b")).toHaveText("6");
    await enter(player, meter(sheet, "Personal"), 2);
    const strife = await posting(player, button(row(sheet, "Strife"), "Use 8m"));
    await expect(strife(gm)).toContainText(/−2\sPersonal.*−6\sPeripheral/s);
    await expect.poll(() => state(gm, uuid, "motes", "anima")).toEqual([{ personal: 0, peripheral: 4 }, 2]);
    await button(row(sheet, "Strife"), "Use 8m").click();
    await notified(player, "has too few motes: 8 needed, 4 left");
  });

  await test.step("Limit Break", async () => {
    await press(player, named(sheet, "Limit 8"));
    await showTab(sheet, "Story");
    await posting(player, button(sheet, "Curse triggered"));
    await expect(button(sheet, "Curse triggered")).toBeDisabled();
    await expect((await rolling(player, button(sheet, "Stress roll"), [9]))(gm)).toContainText("Holds on");
    await rolling(player, button(sheet, "Stress roll"), [8]);
    await expect(sheet.locator(".eh-banner")).toContainText("faces the danger alone");
    await expect.poll(() => state(gm, uuid, "statuses")).toEqual([["cursed"]]);
    await screenshot(player, "reincarnated-break");
  });

  await test.step("one click for the whole party, with undo", async () => {
    await update(gm, tamsin, { "system.spent": { personal: 7, peripheral: 3 }, "system.damage": 4 });
    const party = () =>
      Promise.all([
        state(gm, uuid, "motes", "anima", "limit", "statics.soak"),
        state(gm, tamsin, "motes", "damage"),
      ]);
    const before = await party();
    const screen = await gmWindow(gm, "GM's screen");
    await expect(screen).toContainText(/DV 6 · Resolve 2.*Limit Break/s);
    const scene = await posting(gm, button(screen, "New scene"));
    const refilled = { personal: 0, peripheral: 10 };
    await expect
      .poll(() => party())
      .toEqual([
        [refilled, 0, 0, 5],
        [refilled, 4],
      ]);
    await openTab(gm, "Chat");
    await press(gm, button(scene(gm), "Undo all"));
    await expect.poll(() => party()).toEqual(before);
    await posting(gm, named(screen, "Rest"));
    await expect.poll(() => state(gm, tamsin, "damage")).toEqual([3]);
    await posting(gm, button(screen, "New day"));
    const full = { personal: 7, peripheral: 10 };
    await expect
      .poll(() => party())
      .toEqual([
        [full, 0, 0, 5],
        [full, 0],
      ]);
  });

  await test.step("a blind Maneuver tells nothing until it is revealed", async () => {
    await setMessageMode(player, "blind");
    await showTab(sheet, "Combat");
    const blind = await rolling(player, button(row(sheet, "Maul").first(), "Maneuver"), scoring(4, 10));
    await expect(blind(player)).not.toContainText("Impulse");
    await expect(meter(sheet, "Impulse")).toHaveValue("0");
    await press(gm, named(blind(gm), "Reveal"));
    await expect(meter(sheet, "Impulse")).toHaveValue("4");
  });

  await test.step("token bars can be edited, and Essence 0 makes a mortal", async () => {
    const shiftBar = (bar, amount) =>
      gm.evaluate(
        async ([actor, path, by]) =>
          void (await foundry.utils.fromUuidSync(actor).modifyTokenAttribute(path, by, true)),
        [tamsin, `bars.${bar}`, amount],
      );
    await shiftBar("health", -3);
    await shiftBar("motes", -9);
    expect(await state(gm, tamsin, "damage", "motes")).toEqual([3, { personal: 0, peripheral: 8 }]);
    await shiftBar("motes", 3);
    expect(await state(gm, tamsin, "motes")).toEqual([{ personal: 1, peripheral: 10 }]);

    await closeWindows(gm);
    const mortal = await openSheet(gm, tamsin);
    await mortal.getByRole("switch", { name: "Edit" }).click();
    await enter(gm, meter(mortal, "Fixed Essence"), 0);
    await expect(mortal.locator(".eh-gauge b")).toHaveText(["7"]);
    await expect(chip(mortal, "Excellency")).toHaveCount(0);
  });

  await test.step("every tab, in both themes", async () => {
    for (const [n, tab] of [
      "Abilities",
      "Combat",
      "Social",
      "Powers",
      "Merits",
      "Story",
      "Advance",
    ].entries()) {
      await showTab(sheet, tab);
      for (const isEditing of [false, true]) {
        await setTheme(player, Boolean(n % 2) === isEditing ? "dark" : "light");
        await expectAccessible(sheet);
        await screenshot(sheet, `reincarnated-sheet-${n}${isEditing ? "-edit" : ""}`);
        await sheet.getByRole("switch", { name: "Edit" }).click();
      }
    }
  });
});
