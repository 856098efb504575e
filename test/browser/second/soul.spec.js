import {
  expect,
  fixDice,
  importActor,
  lastCard,
  openSheet,
  packUuid,
  placeToken,
  read,
  test,
  update,
} from "../support/table.js";
import { button, click, inspect, showTab, toggleEdit } from "./character-support.js";

test.use({ settings: { "exalted-hacks.game": "second" } });

test("a Lunar lights his anima, breaks under his Flaw, and flies off as a hawk", async ({ gm, player }) => {
  const oru = await importActor(gm, "second-characters", "Oru Three-Winters", { owner: player });
  const ishara = await importActor(gm, "second-characters", "Ishara Vey", { owner: "player2" });
  for (const uuid of [oru, ishara]) await placeToken(gm, uuid);
  await update(gm, oru, { "system.limit": 9 });
  const sheet = await openSheet(player, oru);
  await showTab(sheet, "Soul");
  await inspect(sheet, "soul");
  await click(sheet, "Use Running with the Moon");
  await expect(sheet).toContainText("You move 8 yards a tick");

  await fixDice(player, [8, 8, 8, 8, 8]);
  await click(sheet, "Roll the trigger");
  await click(sheet, "Limit Break");
  await expect(lastCard(player).locator(".eh-outcome b")).toHaveText(["Limit Break: Oru Three-Winters"]);
  await inspect(lastCard(player), "limit-break");

  await showTab(sheet, "Forms");
  await click(sheet, "Wear Hawk, for 3m");
  await expect(button(sheet, "Hawk")).toHaveAttribute("aria-pressed", "true");
  await inspect(sheet, "shapes");
  await click(sheet, "End it");
  await expect.poll(() => read(gm, oru, "system.curse.lasts")).toBe("");
});

test("the GM reads and edits a shape, a Flaw and a Background", async ({ gm }) => {
  const uuid = await importActor(gm, "second-characters", "Oru Three-Winters");
  for (const name of ["Elk", "Every Hand Held Out"]) {
    const item = await gm.evaluate(
      ([actor, wanted]) => fromUuidSync(actor).items.getName(wanted).uuid,
      [uuid, name],
    );
    const sheet = await openSheet(gm, item);
    await toggleEdit(sheet);
    await inspect(sheet, `edit-${name.split(" ")[0].toLowerCase()}`);
  }
  const cult = await openSheet(gm, await packUuid(gm, "second-backgrounds", "Cult"));
  await expect(cult.getByRole("listitem")).toHaveCount(5);
  await inspect(cult, "cult");
});
