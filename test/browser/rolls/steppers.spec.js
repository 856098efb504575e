import { expect, importActor, openSheet, test } from "../support/table.js";

test("a stepper's name takes it to its greatest value, and back", async ({ gm, player }) => {
  const uuid = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  const stepper = (await openSheet(player, uuid)).getByRole("group", { name: "First Excellency" });
  // Dexterity 5 + Melee 5.
  const most = "10";
  await stepper.getByRole("button", { name: `Set First Excellency to ${most}` }).click();
  await expect(stepper.locator("output")).toHaveText(most);
  await stepper.getByRole("button", { name: "Set First Excellency to 0" }).press("Enter");
  await expect(stepper.locator("output")).toHaveText("0");
});
