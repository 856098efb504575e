import * as table from "../support/table.js";
import { create } from "./support.js";

const { test, expect, openSheet, settle } = table;

/** One ready-made actor of each type, with a demon in each of its faces. */
const importEveryType = (gm) =>
  gm.evaluate(async () => {
    const entries = game.packs
      .filter(({ documentName }) => documentName === "Actor")
      .flatMap((pack) => pack.index.map((entry) => ({ pack, ...entry })));
    const made = [];
    for (const [type, { isOffstage }] of Object.entries(CONFIG.Actor.dataModels)) {
      if (isOffstage) continue;
      const { pack, _id } = entries.find((entry) => entry.type === type);
      const faces = Object.keys((await pack.getDocument(_id)).system.faces ?? { "": 0 });
      for (const face of faces) {
        const description = '<p>Seen by all.</p><section class="secret"><p>Hidden.</p></section>';
        const changes = { ownership: { default: 1 }, system: { description, ...(face && { face }) } };
        const { uuid, name } = await game.actors.importFromCompendium(pack, _id, changes);
        made.push({ uuid, name, type, label: `${type} ${face}` });
      }
    }
    return made;
  });

test("every type of actor has named rolls, an editable bar, a status and a limited sheet", async ({
  gm,
  player,
}) => {
  test.slow();
  for (const { uuid, name, type, label } of await importEveryType(gm)) {
    await test.step(label, async () => {
      const boon = {
        name: "Boon",
        system: { changes: [{ key: "system.description", type: "add", value: "" }] },
      };
      await create(gm, "ActiveEffect", boon, uuid);
      await settle(gm);
      const limited = await openSheet(player, uuid);
      await expect(limited.locator(".eh")).toHaveText(`${name} Seen by all.`, {
        useInnerText: true,
        ignoreCase: true,
      });
      await expect(limited.locator(".eh :is(button, input, a, details)")).toHaveCount(0);
      await table.closeWindows(player);

      const rolls = await gm.evaluate((id) => game.system.api.actions(id), uuid);
      expect(rolls.length).toBeGreaterThan(0);
      for (const roll of rolls) expect(roll.label).toMatch(/^[^%]*\p{L}[^%]*$/u);
      const title = await gm.evaluate(
        async ([id, roll]) => (await game.system.api.roll(id, roll.toUpperCase())).system.title,
        [uuid, rolls[0].label],
      );
      expect(title).toBeTruthy();

      const { token, actor } = await table.placeToken(gm, uuid);
      const emptied = await gm.evaluate(async (id) => {
        const placed = fromUuidSync(id);
        const { attribute, editable, max } = placed.getBarAttribute("bar1");
        await placed.actor.modifyTokenAttribute(attribute, 0, false, true);
        return { editable, hadRoom: max > 0, left: placed.getBarAttribute("bar1").value };
      }, token);
      expect(emptied).toEqual({ editable: true, hadRoom: true, left: 0 });
      expect(await gm.evaluate((key) => CONFIG.Actor.trackableAttributes[key].bar, type)).toContain(
        "bars.health",
      );
      const wanted = await table.read(gm, actor, "system.statuses");
      await expect
        .poll(() => player.evaluate((id) => [...fromUuidSync(id).statuses].sort(), actor))
        .toEqual((wanted ?? []).sort());
    });
  }
});
