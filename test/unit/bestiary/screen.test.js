import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

async function screenOf(gm) {
  await (await gm.sidebar("Actors")).click("GM's screen");
  return gm.openWindow("GM's screen");
}

const namesOn = (screen) => screen.all(".eh-screen-row").map((row) => row.getAttribute("aria-label"));
const rowOf = (screen, name) => screen.within(".eh-screen-row", name).text;

test("the screen lists those who are played, with Harm, Ambition and bonds", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const cast = [];
  for (const name of ["Harrow of the Dawn", "Seven Reeds", "Mother of Embers"])
    cast.push(await table.importActor("world-characters", name));
  const [harrow, reeds, embers] = cast;
  const screen = await screenOf(gm);
  expect(namesOn(screen)).toHaveLength(3);

  await table.placeToken(embers);
  for (const uuid of [harrow, reeds]) await gm.update(uuid, { [`ownership.${player.user.id}`]: 3 });
  expect(namesOn(screen)).toEqual(["Harrow of the Dawn", "Seven Reeds"]);

  await gm.update(harrow, { "system.harm": 2, "system.holds": { [gm.actor(reeds).id]: 3 } });
  const [row] = screen.all(".eh-screen-row").map((each) => each.textContent);
  expect(row).toContain("Harm 2/5");
  expect(row).toContain(`Ambition ${gm.read(harrow, "system.gift")}`);
  expect(row).toMatch(/Bonds Seven Reeds \(holds \d, held 3\)/);
});

const FOES = {
  world: ["world-npcs", "Imperial Knight", /Harm 0\/3.*Mortal.*Wants An Exalt/s, /Harm 0\/4.*Awakened/s],
  worx: ["worx-opponents", "City Watch", /Threat 3/, /Defence 13d · Armour 2/],
  second: ["second-npcs", "Jalith", /DV \d+ · Soak \d+.* MDV \d+/, /DV 5 · Soak 14 · MDV 4/],
  reincarnated: ["reincarnated-foes", "Wyld Hunt Captain", /DV 4 · Resolve 4 · Guile 3 · Soak 4/, /DV \d/],
};

test.each(Object.entries(FOES))(
  "%s: the screen shows a foe's defences, and a breed's wounds stay its own",
  async (game, [pack, name, figures, demonFigures]) => {
    const { gm, table } = await openTable({ seats: ["gm"], settings: { game } });
    const breeds = [await table.importActor(pack, name), await table.importActor("demons", "Farisyya")];
    const earlier = [await table.placeToken(breeds[0]), await table.placeToken(breeds[1])];
    const screen = await screenOf(gm);
    expect(rowOf(screen, name)).toMatch(figures);
    expect(rowOf(screen, "Farisyya")).toMatch(demonFigures);

    const lost = (uuid) =>
      gm.read(uuid, "system.bars.health.max") - gm.read(uuid, "system.bars.health.value");
    const wound = (uuid, by) => gm.finish(gm.actor(uuid).modifyTokenAttribute("bars.health", -by, true));
    for (const [index, breed] of breeds.entries()) {
      await wound(breed, 2);
      const later = await table.placeToken(breed);
      const all = [breed, earlier[index].actor, later.actor];
      expect(all.map(lost)).toEqual([2, 0, 0]);
      await wound(later.actor, 1);
      await wound(breed, 1);
      expect(all.map(lost)).toEqual([3, 0, 1]);
    }

    await gm.update(breeds[1], { "system.physical": 2 });
    expect(gm.read(earlier[1].actor, "system.physical")).toBe(2);
  },
);
