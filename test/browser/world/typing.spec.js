import { expect, read, test, update } from "../support/table.js";
import { exalt, roll } from "./support.js";

test.describe("over a slow network", () => {
  test.use({ lag: 80 });

  test("text typed on a card survives the card's updates", async ({ gm, player }) => {
    const COURSE = "Guard the bridge until dawn";
    const { sheet } = await exalt(gm, player);
    const card = await roll(player, sheet, "Hold Fast", [6, 6]);
    const field = card(player).getByLabel("Name your course");
    const uuid = `ChatMessage.${card.id}`;
    await field.click();
    await Promise.all([
      player.keyboard.type(COURSE, { delay: 40 }),
      update(gm, uuid, { flavor: "Meanwhile" }),
    ]);
    await expect(field).toHaveValue(COURSE);
    await player.keyboard.press("Tab");
    await expect.poll(() => read(gm, uuid, "system.note")).toBe(COURSE);

    await field.focus();
    await update(gm, uuid, { "system.note": "Guard the ford" });
    await expect(field).toHaveValue("Guard the ford");
  });
});
