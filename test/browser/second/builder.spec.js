import { readFileSync } from "node:fs";
import { createActor, expect, openSheet, read, takeOffer, test } from "../support/table.js";
import { button, choose, click, inspect, windowNamed } from "./character-support.js";

test.use({ seed: { settings: { game: "second" } } });
test.slow();

const BOOK = readFileSync(new URL("../../fixtures/charms/book.txt", import.meta.url), "utf8");

async function openBuilder(page, uuid) {
  await click(await openSheet(page, uuid), "Build this character");
  return windowNamed(page, "Build ");
}

test("a player builds a Solar within the budgets, with pasted Charms", async ({ gm, player }) => {
  const uuid = await createActor(gm, { name: "Balan", type: "second-exalt" }, { owner: player });
  const builder = await openBuilder(player, uuid);
  const problems = builder.locator(".eh-builder-foot");
  const bonus = builder.getByRole("status");
  const clickAll = async (...names) => {
    for (const name of names)
      await (name.startsWith("Take ") ? takeOffer(builder, name.slice(5)) : click(builder, name));
  };

  await expect(problems).toContainText("Choose a caste");
  await click(builder, "Dawn Melee, Ranged, Command");
  await inspect(builder, "builder-nature");

  await clickAll("Next", "Strength 4", "Dexterity 5", "Stamina 3", "Charisma 4", "Appearance 2");
  await expect(problems).toContainText("left to place: 6");
  await clickAll("Manipulation 3", "Perception 3", "Wits 3");
  await expect(bonus).toContainText("11");

  await clickAll("Next", "Favour Athletics", "Favour Survival", "Favour Awareness");
  await clickAll("Melee 5", "Athletics 3", "Survival 3", "Awareness 3", "Lore 3", "Presence 2");
  await expect(bonus).toContainText("9");
  await inspect(builder, "builder-abilities");

  await click(builder, "Next");
  for (const name of ["Mantis", "Snake", "Stoic Sentinel", "Diligent Scribe", "Vigilant Guardian"])
    await clickAll(`Take ${name} Style`, `${name} Style 3`);
  await expect(problems).toContainText("Take 16 Style dots; you have 15");
  await clickAll("Take White Veil Style", "Next");

  for (let count = 1; count <= 7; count++) {
    const own = builder.getByLabel("A Principle in your own words");
    await own.fill(`Vow <b>${count}</b>`);
    await (count % 2 ? own.press("Enter") : click(builder, "Add"));
    await expect(own).toHaveValue("");
  }
  await expect(problems).toContainText("Take 8 to 12 Principles; you have 7");
  await clickAll("Take Break Every Chain", "Next", "Hoard 4", "Take Allies", "Next", "Take Daiklave", "Next");
  await expect(bonus).toContainText("7");

  await click(builder, "Paste Charms");
  const paste = windowNamed(player, "Paste Charms");
  await paste.getByLabel("Pasted text").fill(`${BOOK}\nOdd One\nCost: Varies\nType: Simple`);
  await expect(paste).toContainText('"Varies" is kept as a note');
  await inspect(paste, "paste");
  await paste.getByLabel("Pasted text").fill(BOOK.split("\n\n").slice(0, 2).join("\n\n"));
  await click(paste, "Create 2");
  await expect(problems).toContainText(
    "Reed Bends Before the Flood needs Any Dodge Excellency and Light Foot",
  );
  await inspect(builder, "builder-charms");

  await clickAll("Take Light Foot on the Stair", "Take First Excellency", "Next");
  await expect(button(builder, "Finish")).toBeDisabled();
  await click(builder, "Back");
  await choose(builder, "Trait of First Excellency", "Athletics");
  await clickAll("Next", "Essence 3", "Willpower 6");
  await expect(problems).toContainText("overspent by 2");
  await clickAll("Willpower 6", "Finish");

  await expect(builder).toBeHidden();
  await expect.poll(() => read(gm, uuid, "system.built")).toBe(true);
  await expect.poll(() => read(gm, uuid, "system.pools.personal.max")).toBe(14);
  await expect.poll(() => read(gm, uuid, "system.wealth.hoard")).toBe(10_000);
});
