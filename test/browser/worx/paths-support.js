import { createActor, findOffer, openSheet, settle } from "../support/table.js";

export async function click(scope, name, role = "button") {
  await scope.getByRole(role, { name, exact: typeof name === "string" }).click();
  await settle(scope.page());
}

export const pathCard = (window, name) => window.getByRole("region", { name, exact: true });

export async function openStep(window, path, rank) {
  const card = pathCard(window, path);
  const step = card.locator(".eh-worx-rail a").nth(rank - 1);
  if ((await step.getAttribute("aria-pressed")) === "false") await step.click();
  await card.locator(`[data-rank="${rank}"]`).waitFor();
  return card;
}

export const buyUpTo = async (window, path, rank) =>
  click(await findOffer(window, `${path} ${rank}`), /^Buy/);

export const answer = (page, name) => click(page.getByRole("dialog"), name);

export async function openOn(page, uuid, tab) {
  const sheet = await openSheet(page, uuid);
  await click(sheet, tab, "tab");
  return sheet;
}

export async function openBuilder(page, uuid) {
  await click(await openSheet(page, uuid), "Build this character");
  return page.locator(".eh-builder");
}

/** A finished character who owns the given ranks, by their paths' keys, and has XP to spend. */
export async function createExalt(gm, owner, { name = "Kestrel", ...system }, ranks = {}, xp = 200) {
  const items = await gm.evaluate(async (keys) => {
    const packs = ["disciplines", "schools"].map((name) => game.packs.get(`${game.system.id}.worx-${name}`));
    const paths = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const wanted = paths.filter((path) => keys.includes(path.system.key));
    return wanted.map((path) => game.items.fromCompendium(path, { clearFolder: true }));
  }, Object.keys(ranks));
  const paths = Object.fromEntries(Object.entries(ranks).map(([key, held]) => [key, { ranks: held }]));
  const ledger = { start: { kind: "start", amount: xp } };
  const data = {
    name,
    type: "worx-exalt",
    items,
    system: { built: true, paths, ledger, ...system },
  };
  return createActor(gm, data, { owner });
}
