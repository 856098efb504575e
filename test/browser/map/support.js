import { button, importActor, placeToken, settle, tokenStrip, update } from "../support/table.js";

const PIXELS_PER_YARD = 100;

/** Puts a token, as `placeToken` returned it, that many yards from the left edge. */
export const moveTo = (gm, { token }, yards) => update(gm, token, { x: yards * PIXELS_PER_YARD });

export const placeFrom = async (gm, pack, name, options) =>
  placeToken(gm, await importActor(gm, pack, name, options));

export const tokenCard = (page, { token }) =>
  tokenStrip(page).locator(`[data-token-id="${token.split(".").at(-1)}"]`);

/** Clicks an icon of the token HUD's palette, named as "Add: Prone" or "Remove: Prone". */
export async function clickStatus(page, placed, label) {
  await button(tokenCard(page, placed), /^Status of/).click();
  const dialog = page.getByRole("dialog", { name: /^Status of/ });
  await dialog.getByLabel("Status").selectOption({ label });
  await button(dialog, "Change").click();
  await dialog.waitFor({ state: "detached" });
  await settle(page);
}

export async function setScene(gm, changes) {
  await update(gm, await gm.evaluate(() => game.scenes.current.uuid), changes);
}
