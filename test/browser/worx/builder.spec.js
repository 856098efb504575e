import {
  createActor,
  expect,
  expectAccessible,
  findOffer,
  read,
  screenshot,
  setTheme,
  test,
  untilReady,
} from "../support/table.js";
import { answer, buyUpTo, click, openBuilder, openStep } from "./paths-support.js";

const blank = (gm, owner) => createActor(gm, { name: "Kestrel", type: "worx-exalt" }, { owner });
const step = (builder, name) => click(builder.getByRole("list", { name: "Steps" }), new RegExp(name));
const left = (builder) => builder.getByRole("status").locator("b");

test("a player builds a Solar, and the GM confirms her initiation", async ({ gm, player }) => {
  const uuid = await blank(gm, player);
  let builder = await openBuilder(player, uuid);
  await click(builder, /^Solar/);
  await expect(builder.getByText("Choose a caste.")).toBeVisible();
  await builder.getByLabel("Caste").selectOption("Twilight");
  await expect(left(builder)).toHaveText("1500");
  await expectAccessible(builder);
  await screenshot(builder, "worx-builder-nature");

  await click(builder, "Next");
  await expect(builder.getByText("Lunar Path")).toHaveCount(0);
  await buyUpTo(builder, "Solar Path", 2);
  await buyUpTo(builder, "Celestial Path", 4);
  await expect(left(builder)).toHaveText("1370");
  await expectAccessible(builder);
  await screenshot(builder, "worx-builder-birthright");

  await click(builder, "Next");
  for (const dot of ["Essence 2", "Body 3", "Fight 4", "Fight (Solar dice) 2"]) await click(builder, dot);
  await click(builder, "Add a topic to Expert");
  await player.getByRole("dialog").getByRole("textbox").fill(" Sail ");
  await answer(player, "Confirm");
  await click(builder, "Expert: Sail 2");
  await expect(left(builder)).toHaveText("990");
  await setTheme(player, "light");
  await expectAccessible(builder);
  await screenshot(builder, "worx-builder-traits");

  await player.reload();
  await untilReady(player);
  builder = await openBuilder(player, uuid);
  await step(builder, "Virtues");
  await expect(await findOffer(builder, "Cunning 1")).toHaveClass(/is-locked/);
  await buyUpTo(builder, "Valor", 2);
  await step(builder, "Magic");
  await buyUpTo(builder, "Salinan School", 3);
  await expect(builder.getByRole("checkbox", { name: /^Pillar of Noon/ })).toHaveCount(0);
  const heldNames = async () => (await read(player, uuid, "items")).map(({ name }) => name);
  const carry = async (name, isHeld) => {
    const box = builder.getByRole("checkbox", { name });
    await box.click();
    await expect.poll(async () => (await heldNames()).includes(name)).toBe(isHeld);
    await expect(box).toBeChecked({ checked: isHeld });
  };
  await carry("Salt Threshold", true);
  await step(builder, "Arms");
  await carry("Mace", true);
  await carry("Dagger", true);
  await carry("Mace", false);
  await expectAccessible(builder);
  await step(builder, "Passions");
  await builder.getByLabel("Mission").fill("Free the river");
  await expect(builder.getByText("Salinan School 3: Needs an initiation")).toBeVisible();
  await expect(builder.getByRole("button", { name: "Finish" })).toBeDisabled();

  const theirs = await openBuilder(gm, uuid);
  await (await openStep(theirs, "Salinan School", 3)).getByLabel(/Initiation/).check();
  await click(builder, "Finish");
  await expect(builder).toHaveCount(0);
  expect(await read(gm, uuid, "system")).toMatchObject({
    built: true,
    primaryVirtue: "valor",
    motes: { value: 20 },
    passions: { mission: "Free the river" },
    skills: { fight: { rating: 4, excellency: { solar: 2 } } },
  });
  expect(await heldNames()).toEqual([
    "Solar Path",
    "Celestial Path",
    "Valor",
    "Salinan School",
    "Salt Threshold",
    "Dagger",
  ]);
  expect(await read(gm, uuid, "prototypeToken.texture.src")).toMatch(/heraldic-sun/);
});
