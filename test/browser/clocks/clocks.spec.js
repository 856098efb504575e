import { actorNamed, inBothThemes } from "../launch/support.js";
import * as table from "../support/table.js";

const { createActor, expect, lastCard, openSheet, test } = table;
const button = (place, name) => place.getByRole("button", { name, exact: true });

test("a starter's threats stand on the screen, and downtime runs one out", async ({ gm, player }) => {
  await gm.evaluate(async () => {
    const [starter] = await game.packs.get("exalted-hacks.world-starter").getDocuments();
    await Actor.implementation.createDocuments(starter.toObject().actors, { keepId: true });
  });
  await (await table.openTab(gm, "Actors")).getByRole("button", { name: "GM's screen" }).click();
  await table.openTab(gm, "Chat");
  const screen = gm.locator("#exalted-hacks-screen");
  const ghost = screen.getByRole("group", { name: "The Ghost in the Well" });
  await expect(ghost.getByRole("img", { name: "3 of 4" })).toBeVisible();
  await button(screen, "Players can see The Report to the Capital").click();

  await button(screen, "Downtime").click();
  const downtime = gm.locator("#exalted-hacks-downtime");
  await expect(downtime).toContainText("A rider leaves");
  await inBothThemes(downtime, "downtime");
  await button(downtime, "Pass 1 week").click();
  await expect(lastCard(player).getByRole("img", { name: "2 of 3" })).toBeVisible();
  await button(lastCard(gm), "Advance a threat").click();
  await inBothThemes(lastCard(gm), "downtime-card");
  await expect(screen).toContainText("Ends in 2 days");
  await inBothThemes(screen, "threats");

  const sheet = await openSheet(gm, await actorNamed(gm, "The Report to the Capital"));
  await expect(button(sheet, "Provincial Magistrate")).toBeEnabled();
  await inBothThemes(sheet, "threat");
});

test("a player acts on an Encounter and a Project, and opens a workshop", async ({ gm, player }) => {
  const issues = {
    gate: { name: "Open the granary", size: 3, party: 1, rivals: 2 },
    crowd: { name: "Win the crowd", size: 5, party: 5, holder: "party" },
  };
  const riot = { name: "The Bread Riot", type: "reincarnated-encounter", ownership: { default: 2 } };
  const encounter = await createActor(gm, {
    ...riot,
    system: { goal: "Feed them before the legion comes", issues },
  });
  const canal = {
    name: "The Canal",
    scale: 3,
    price: 10,
    paid: { resources: 10 },
    filled: 1,
    daysPassed: 40,
  };
  const exalt = { name: "Dessa", type: "reincarnated-exalt", system: { isBuilt: true, projects: { canal } } };
  const sheet = await openSheet(player, await createActor(gm, exalt, { owner: player }));
  await sheet.getByRole("tab", { name: "Projects" }).click();
  await inBothThemes(sheet, "projects");
  await table.fixDice(player, [10]);
  await button(sheet, "Roll for obstruction").click();
  await expect(sheet).toContainText("It gained a boon");
  await sheet.getByRole("button", { name: /^Work on it/ }).click();
  await expect(sheet).toContainText("Has acted this round");
  await button(sheet, "New Project").click();
  await button(sheet, "Cancel").scrollIntoViewIfNeeded();
  await inBothThemes(sheet, "new-project");
  await inBothThemes(await openSheet(gm, encounter), "encounter");
  await table.closeWindows(player);

  const ring = { name: "Dawn Ring", roll: "craft", goal: 30, successes: 13, craft: { rating: 2, days: 84 } };
  const labours = { ring, well: { name: "Dig a well", roll: "lore", goal: 10, successes: 4 } };
  const smith = { name: "Aata", type: "second-exalt", system: { built: true, labours } };
  const hers = await openSheet(player, await createActor(gm, smith, { owner: player }));
  await button(hers, "Craft something").scrollIntoViewIfNeeded();
  await inBothThemes(hers, "labours");
  await button(hers, "Craft something").click();
  const workshop = player.locator('.application[id^="exalted-hacks-second-workshop"]');
  await workshop.getByLabel("What to make").selectOption("own");
  await expect(button(workshop, "Begin")).toBeDisabled();
  await inBothThemes(workshop, "workshop");
});
