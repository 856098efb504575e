import { expect, test } from "vitest";
import { openSecond } from "../support.js";

async function openBuilder(tab, uuid) {
  await (await tab.sheet(uuid)).click("Build this character");
  const builder = await tab.openWindow(tab.windows.at(-1));
  return Object.assign(builder, {
    step: (name) => builder.within(".eh-steps").click(name),
    textOf: (selector) => builder.within(selector).text,
  });
}

test.each(["Ishara Vey", "Juniper of the Ninth Wing", "Oru Three-Winters", "Sefa Nine-Ledgers"])(
  "%s keeps to the budgets exactly",
  async (name) => {
    const { table, gm } = await openSecond({ seats: ["gm"] });
    const actor = gm.actor(await table.importActor("second-characters", name));
    const { tallyOf, violationsByStep } = gm.module("games/second/builder/review.ts");
    const { forms, ...others } = violationsByStep(actor, tallyOf(actor));
    expect([...Object.values(others).flat(), ...(actor.system.kind === "lunar" ? forms : [])]).toEqual([]);
    expect(tallyOf(actor).bonusLeft).toBe(0);
  },
);

test("a GM edits a budget, and allows a mortal too much", async () => {
  const { table, gm } = await openSecond({ seats: ["gm"] });
  const uuid = await table.createActor({ name: "Tyr", type: "second-exalt" });
  const builder = await openBuilder(gm, uuid);
  await builder.click("Heroic mortal");
  await builder.enter("Abilities", "The classic 25");
  await builder.enter("Keep Virtues", true);
  await builder.enter("Edit the budgets", true);
  await builder.enter("Bonus points", 21);
  expect(builder.textOf('[role="status"]')).toContain("21");
  expect(builder.textOf(".eh-second-accounts")).toMatch(/0\/13.*0\/28/);
  await builder.step("Abilities");
  await builder.click("Martial Arts 4");
  expect(builder.text).toContain("Martial Arts stops at 3");
  await builder.step("Principles");
  await builder.click("Valour 4");
  await builder.step("Essence and will");
  await builder.click("Allow and finish");
  expect(gm.actor(uuid).system.toObject()).toMatchObject({
    built: true,
    essence: 1,
    willpower: { rating: 5 },
  });
});

test("a new Lunar wears the moon, and gains a war form from its Charm", async () => {
  const { table, gm, player } = await openSecond();
  const uuid = await table.createActor({ name: "Moth", type: "second-exalt" }, { owner: player });
  const builder = await openBuilder(player, uuid);
  await builder.click(/^Lunar/);
  for (const path of ["img", "prototypeToken.texture.src"]) expect(gm.read(uuid, path)).toContain("moon");

  const warForm = () =>
    builder.all('[aria-label="War form"] .eh-explained > b').map(({ textContent }) => textContent);
  await builder.step("Forms");
  expect(warForm()).toEqual([]);
  await builder.step("Charms");
  await builder.enter("Search the offers", "Third Shape");
  await builder.click("Take Third Shape Awakening");
  await builder.step("Forms");
  expect(warForm()).toEqual(["3", "3", "3"]);
  await builder.enter("Knack", 2);
  expect(warForm()).toEqual(["4", "4", "4"]);

  await gm.update(uuid, { img: "icons/svg/sun.svg" });
  await builder.step("Nature");
  await builder.click(/^Sidereal/);
  expect(gm.read(uuid, "prototypeToken.texture.src")).toContain("star-swirl");
  expect(gm.read(uuid, "img")).toBe("icons/svg/sun.svg");
});

test("the shelf leaves out other Exalts' Charms, and a Stackable one stops at its rating", async () => {
  const { table, player } = await openSecond();
  const data = { name: "Ox", type: "second-exalt", system: { abilities: { survival: 2 } } };
  const builder = await openBuilder(player, await table.createActor(data, { owner: player }));
  const offer = "Take Deep-Rooted Body";
  await builder.step("Charms");
  await builder.enter("Search the offers", "Old Boar");
  expect(builder.has("Take Hide of the Old Boar")).toBe(false);
  await builder.enter("Search the offers", "Deep-Rooted");
  for (const taken of [1, 2]) {
    expect(builder.all(offer)[0].parentElement.textContent).not.toContain("Needs");
    await builder.click(offer);
    expect(builder.textOf(".eh-second-accounts")).toContain(`${taken}/10`);
  }
  expect(builder.all(offer)[0].parentElement.textContent).toContain("Needs Survival 3");
  expect(builder.textOf(".eh-builder-foot")).not.toContain("Deep-Rooted Body");
  await builder.click(offer);
  expect(builder.textOf(".eh-builder-foot")).toContain("Deep-Rooted Body needs Survival 3");
});
