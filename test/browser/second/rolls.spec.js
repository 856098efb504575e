import {
  addItem,
  createActor,
  expect,
  expectAccessible,
  fixDice,
  lastCard,
  notifications,
  openSheet,
  read,
  say,
  screenshot,
  setSetting,
  setTheme,
  test,
} from "../support/table.js";
import {
  button,
  charm,
  createSolar,
  excellency,
  facesFor,
  openTab,
  post,
  rollButton,
  seed,
  setStepper,
  spentBy,
  toggle,
  unfold,
} from "./play-support.js";

test.use({ seed, actionTimeout: 15_000 });
test.setTimeout(240_000);

test("Excellencies, the cap, stunts, Willpower, teamwork and /pool", async ({ gm, player }) => {
  const aata = await createSolar(gm, player, [
    ...["first", "second", "third"].map((ordinal) => excellency(ordinal, "lore")),
    charm("Sure Recall", 2, "supplemental", [{ kind: "success", amount: 2 }], {
      trait: "lore",
      keywords: ["Perfect"],
    }),
  ]);
  const sheet = await openSheet(player, aata);
  const lore = rollButton(sheet, "Lore");
  await expectAccessible(sheet);
  await screenshot(player, "second-rolls-dark");

  await setStepper(sheet, "First Excellency", 4);
  await setStepper(sheet, "Stunt", 2);
  await expect(lore).toContainText("4m");
  await rollButton(sheet, "Awareness").click();
  await expect(notifications(player)).toContainText(["First Excellency cannot help"]);
  let card = await post(lore, facesFor(4 + 4 + 2, 3));
  await expect(card(gm)).toContainText("first lore +4");
  await expect(button(card(player), "Reroll")).toHaveCount(0);
  await expect.poll(() => spentBy(gm, aata)).toEqual({ motes: 4 - 2, willpower: 0 });

  await setStepper(sheet, "Second Excellency", 2);
  await toggle(sheet, "Willpower");
  card = await post(lore, facesFor(4, 0));
  await expect(card(gm).locator(".eh-outcome")).toContainText("3 successes");
  await expect.poll(() => spentBy(gm, aata)).toEqual({ motes: 6, willpower: 1 });

  card = await post(lore, [1, 2, 3, 4]);
  await expect(card(gm)).toContainText("Botch");
  await fixDice(player, [10, 2, 3, 4]);
  await button(card(player), "Reroll · 4m").click();
  await expect(card(gm).locator(".eh-outcome")).toContainText("2 successes");
  await expect.poll(() => spentBy(gm, aata)).toEqual({ motes: 10, willpower: 1 });

  await toggle(sheet, "Sure Recall");
  await setStepper(sheet, "Stunt", 3);
  await setStepper(sheet, "First Excellency", 4);
  await lore.click();
  await expect(notifications(player)).toContainText(["no open Combo"]);
  await unfold(sheet);
  await toggle(sheet, "No Charm limit");
  card = await post(lore, facesFor(8, 1));
  await expect(card(gm).locator(".eh-outcome")).toContainText("3 successes");
  await expect(card(gm)).not.toContainText(/stunt/i);

  await setSetting(gm, "halvedStunts", false);
  await setStepper(sheet, "Stunt", 1);
  await setStepper(sheet, "Helpers", 2);
  await toggle(sheet, "Circle");
  await setStepper(sheet, "First Excellency", 4);
  await button(sheet.getByRole("group", { name: "Roll with" }), "Wits").click();
  await expect(lore).toContainText("Wits");
  await setTheme(player, "light");
  await screenshot(player, "second-rolls-light");
  card = await post(lore, facesFor(5 + 1 + 2 + 1 + 4, 1));
  await expect(card(gm).locator(".eh-dice > *")).toHaveCount(13);
  await expect(card(gm)).toContainText("The stunt earns 2m");

  await post(rollButton(sheet, "Morning Conviction"), [7, 3]);
  await expect.poll(() => spentBy(gm, aata)).toMatchObject({ willpower: 0 });

  await fixDice(player, [10, 7, 2]);
  await say(player, "/pool 3 Difficulty 4, auto 1 # Climb & <jump>");
  await expect(lastCard(gm)).toContainText("Climb & <jump>");
  await expect(lastCard(gm).locator(".eh-outcome")).toContainText("Success 4 successes");
  await say(player, "/pool many");
  await expect(notifications(player)).toContainText(['cannot read "many"']);
});

test("the Meditation is an extended roll that its Solar must sustain", async ({ gm, player, player2 }) => {
  const aata = await createSolar(gm, player, [charm("Bright Eyes", 1, "reflexive", [])]);
  await addItem(gm, aata, "second-charms", "Glorious Celestial Invigoration Meditation");
  const system = { built: true, kind: "mortal", essence: 1, willpower: { rating: 6 } };
  const mortal = await createActor(gm, { name: "Vanja", type: "second-exalt", system }, { owner: player2 });
  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Charms");
  await sheet.getByRole("combobox", { name: /target/i }).selectOption(mortal);
  const begun = await post(button(sheet, /^Use Glorious/));
  await button(sheet, "Use Bright Eyes").click();
  await expect(notifications(player)).toContainText(["Another Charm is already in use"]);
  await button(begun(player2), "Apply").click();
  await expect.poll(() => spentBy(gm, aata)).toMatchObject({ willpower: 3 });
  await expect.poll(() => read(gm, aata, "system.pools.peripheral.committed")).toBe(15);

  const hers = await openSheet(player2, mortal);
  const rite = hers.getByRole("group", { name: /^Glorious/ });
  const day = rollButton(rite, "Glorious");
  await expect((await post(day, [1, 1, 2, 3, 4, 5]))(gm)).toContainText("Failure");
  await post(day, facesFor(6, 1));
  await post(day, [10, 10, 10, 10, 10, 10]);
  await expect(rite).toContainText("12/20");
  await screenshot(player2, "second-extended");
  const last = await post(day, [10, 10, 10, 10, 2, 2]);
  await expect(rite).toContainText("Done");
  await button(last(player2), "Undo").click();
  await expect(rite).toContainText("12/20");
  await post(button(sheet, /^Release Glorious/));
  await expect(rite).toContainText("Failed");

  await button(hers, "New extended roll").click();
  await hers.getByLabel("Name", { exact: true }).fill("Dig a well");
  await expectAccessible(hers);
  await post(button(hers, "Begin"));
  await post(rollButton(hers, "Dig a well"), [1, 2, 2, 2, 2, 2]);
  await expect(hers.getByRole("group", { name: "Dig a well" })).toContainText("Failed");
});
