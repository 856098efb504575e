import { expect, expectAccessible, openSheet, read, test } from "../support/table.js";
import { click, createExalt, openStep, pathCard } from "./paths-support.js";
import { posting, raise, rollButton } from "./play-support.js";

const fighter = { stats: { body: 2 } };

test("the item sheet's form shows every gift and requirement that the packs use", async ({ gm }) => {
  const uuid = await gm.evaluate(async () => {
    const paths = await game.packs.get(`${game.system.id}.worx-disciplines`).getDocuments();
    const ranks = paths.flatMap((path) => path.system.toObject().ranks);
    const distinct = (rules) => [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
    const [grants, requires] = ["grants", "requires"].map((key) =>
      distinct(ranks.flatMap((rank) => rank[key])),
    );
    const system = { ranks: [{ name: "Everything", grants, requires }] };
    return (await Item.implementation.create({ name: "All", type: "discipline", system })).uuid;
  });
  const { grants, requires } = await read(gm, uuid, "system.ranks.0");
  const sheet = await openSheet(gm, uuid);
  await click(sheet, "Edit", "switch");
  await expect(sheet.locator('[data-change="setRuleKind"]')).toHaveCount(grants.length + requires.length);
  const shown = await sheet
    .locator(".eh-worx-rank-editor .eh-panel")
    .evaluateAll((panels) =>
      panels.map((panel) => [
        panel.querySelector("select").value,
        [...panel.querySelectorAll("[data-as=member]:checked")].map(({ value }) => value).sort(),
      ]),
    );
  expect(shown).toEqual([...grants, ...requires].map(({ kind, options }) => [kind, options.toSorted()]));
});

test("a mortal's stunt lends the next rank of the primary virtue", async ({ gm, player }) => {
  const uuid = await createExalt(
    gm,
    player,
    { ...fighter, primaryVirtue: "valor" },
    { mortal: 2, valor: 2, duty: 2 },
  );
  const sheet = await openSheet(player, uuid);
  await raise(sheet, "Stunt");
  await posting(player, rollButton(sheet, "skill:athletics"), [7, 7, 2]);
  await click(sheet, "Paths", "tab");
  await expect(await openStep(sheet, "Valor", 3)).toContainText("Your stunt lends you this rank");
  await click(sheet, "Edit", "switch");
  await click(pathCard(sheet, "Duty"), "Make primary");
  await expect(await openStep(sheet, "Duty", 3)).toContainText("Your stunt lends you this rank");
  await expect(pathCard(sheet, "Valor")).toContainText("Your primary virtue, Duty, must reach 3 first.");
  await expectAccessible(sheet);
});
