import { openTab } from "../support/table.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Opens one of the windows on the GM's screen, and closes the screen. */
export async function fromScreen(gm, name, id) {
  await button(await openTab(gm, "Actors"), "GM's screen").click();
  await button(gm.locator("#exalted-hacks-screen"), name).click();
  await gm.evaluate(() => foundry.applications.instances.get("exalted-hacks-screen").close());
  return gm.locator(`#exalted-hacks-${id}`);
}

/** Ends the night with the awards that are proposed, and no recap. */
export async function endTheNight(gm) {
  const window = await fromScreen(gm, "End the night", "end-the-night");
  await window.getByRole("checkbox", { name: "Write it in the journal" }).uncheck();
  await button(window, "End the night").click();
  await window.waitFor({ state: "detached" });
}
