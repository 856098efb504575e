import { endTheNight } from "../night/support.js";
import {
  closeWindows,
  createActor,
  expect,
  expectAccessible,
  openSheet,
  openTab,
  read,
  settle,
  takeOffer,
  test,
} from "../support/table.js";
import { aimAt, button, change, chip, moveButton, posting, showTab } from "./support.js";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });

async function pick(scope, name) {
  const option = button(scope, name).first();
  await option.click();
  await expect(option).toHaveAttribute("aria-pressed", "true");
}

/** Takes the first options and writes in every blank, until the step breaks no rule. */
async function settleTraits(builder) {
  for (const trait of await builder.locator("[data-trait]").all()) {
    for (const blank of await trait.locator("[data-blank]").all()) {
      await blank.fill("Something splendid");
      await blank.press("Enter");
    }
    for (let index = 0; await trait.locator(".eh-tag").count(); index++) {
      await trait.locator(".eh-option").nth(index).click();
      await expect(trait.locator('[aria-pressed="true"]')).toHaveCount(index + 1);
    }
  }
  await expect(builder.locator(".eh-problems li")).toHaveCount(0);
}

async function build(page, uuid, { playbook, exaltation, blanks, stats, moves, answers }) {
  await closeWindows(page);
  await button(await openSheet(page, uuid), "Open the builder").click();
  const builder = page.locator(".eh-builder");
  const next = () => button(builder, "Next").click();
  await pick(builder, playbook);
  await next();
  await pick(builder, exaltation);
  for (const blank of blanks) await pick(builder, blank);
  await next();
  for (const [stat, value] of Object.entries(stats)) await pick(group(builder, stat), value);
  await next();
  await expect(builder.getByRole("heading", { name: "Looks and gear" })).toBeVisible();
  await settleTraits(builder);
  await next();
  for (const move of moves) await takeOffer(builder, move);
  await expectAccessible(builder);
  await next();
  if (await button(builder, "Legend").count()) {
    await expect(builder.getByRole("heading", { name: "Legend", exact: true })).toBeVisible();
    await settleTraits(builder);
    await next();
  }
  for (const [index, name] of answers.entries())
    await pick(builder.locator("[data-question]").nth(index), name);
  await button(builder, "Finish").click();
  await expect(builder).toHaveCount(0);
  expect(await read(page, uuid, "prototypeToken.texture.src")).toMatch(/tokens\/(?!sun-priest)/);
  return openSheet(page, uuid);
}

test("three PCs go from creation through a Limit break to an advance", async ({ gm, player, player2 }) => {
  test.slow();
  const make = (name, owner) => createActor(gm, { name, type: "world-exalt" }, { owner });
  const [ash, bel, cor] = [await make("Ash", player), await make("Bel", player2), await make("Cor", player2)];
  const idOf = (uuid) => uuid.split(".")[1];

  await build(player2, cor, {
    ...{ playbook: "The Sage", exaltation: "Abyssal", blanks: ["Topple the Empire", "Memories"] },
    ...{ stats: { Cunning: "+2", Unyielding: "+1", Wrathful: "−1" }, moves: ["Venomous"], answers: [] },
  });
  const belSheet = await build(player2, bel, {
    ...{
      playbook: "The Sovereign",
      exaltation: "Dragonblooded",
      blanks: ["Tide and rain", "Never yield", "Black jade"],
    },
    ...{
      stats: { Commanding: "+2", Eldritch: "+1", Cunning: "−1" },
      moves: ["Warlord", "Tiger"],
      answers: ["Ash"],
    },
  });
  const ashSheet = await build(player, ash, {
    ...{ playbook: "The Warmaster", exaltation: "Solar", blanks: ["An end to death", "Pride"] },
    ...{
      stats: { Wrathful: "+2", Cunning: "+1", Eldritch: "−1" },
      moves: ["Ox-Body"],
      answers: ["Bel", "Bel", "Cor"],
    },
  });
  await expect(ashSheet).toContainText("Solar · The Warmaster");
  await expect(group(ashSheet, "Harm: 0 of 7")).toBeVisible();
  await expect.poll(() => read(gm, ash, "system.holds")).toEqual({ [idOf(bel)]: 2, [idOf(cor)]: 1 });

  await test.step("the lead in Intimacy arms itself against that PC", async () => {
    await aimAt(belSheet, "Ash");
    await expect(chip(belSheet, "Intimacy")).toHaveAttribute("aria-pressed", "true");
    await expect(moveButton(belSheet, "Demand Obedience")).toContainText("Commanding +3");
    await aimAt(ashSheet, "Bel");
    await expect(chip(ashSheet, "Intimacy")).toHaveCount(0);
  });

  await test.step("Intimacy given in the moment and at the night's end reaches the Limit", async () => {
    await showTab(ashSheet, "Intimacy");
    await posting(player, button(group(ashSheet, "They found out my secret."), "Bel"));
    await endTheNight(gm);
    await button(await openTab(gm, "Actors"), "The Circle").click();

    const night = player.locator(".application", { hasText: "Who gained a hold on Ash tonight?" });
    await expect(night).toContainText("You may give 1 more tonight.");
    await posting(player, button(group(night, "They did something that I truly value."), "Bel"));
    await expect(night).toContainText("nothing more to give");
    await button(night, "Close the night").click();

    const corNight = player2.locator(".application", { hasText: "Who gained a hold on Cor tonight?" });
    await expect(button(corNight, "Close the night")).toBeDisabled();
    await expect(gm.getByRole("row", { name: /^Bel/ })).toContainText(/4\s*Limit/);
    await expectAccessible(gm.locator(".application", { hasText: "Holder" }));
    await closeWindows(player2);
  });

  await test.step("each player marks their own half of the break", async () => {
    const card = await posting(player, button(ashSheet, "Break the Limit"));
    await expect(ashSheet).toContainText("up to Bel");
    await button(change(card(player2), /^\s*Bel/), "Apply").click();
    await expect(ashSheet).not.toContainText("up to Bel");
    await settle(gm);
    await expect.poll(() => read(gm, ash, `system.holds.${idOf(bel)}`)).toBe(0);
    await expect.poll(() => read(gm, bel, `system.holds.${idOf(ash)}`)).toBe(0);
    expect([
      await read(gm, ash, "system.unspentAdvances"),
      await read(gm, bel, "system.unspentAdvances"),
    ]).toEqual([1, 1]);
  });

  await test.step("the advances arrive", async () => {
    await showTab(ashSheet, "Advances");
    await button(ashSheet, "Take: Learn a move of any other playbook").first().click();
    await player.getByRole("searchbox", { name: "Search the offers" }).fill("Place Of Power");
    await posting(player, button(player, "Buy Place Of Power"));
    await expect(group(ashSheet, "Benefits")).toContainText("choose 2");
    await expect.poll(() => read(gm, ash, "system.unspentAdvances")).toBe(0);

    await openSheet(player2, bel);
    await showTab(belSheet, "Advances");
    await posting(player2, button(belSheet, "Take: +1 Commanding"));
    await expect(belSheet.locator('[data-roll="stat:commanding"] b')).toHaveText("+3");
  });

  await test.step("renaming and deleting a PC break nothing", async () => {
    await gm.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Belisar" }), bel);
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => null),
      cor,
    );
    await settle(gm);
    await showTab(ashSheet, "Intimacy");
    await expect(ashSheet.locator(".eh-bond")).toHaveText([/Belisar/]);
    await expect(group(ashSheet, "Who has a hold on you today?")).toContainText("someone now gone");
  });
});
