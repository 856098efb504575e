import { expect, test } from "vitest";
import { CASTES } from "../../../../src/games/worx/rules/castes.ts";
import { EXCELLENCY_TYPES } from "../../../../src/games/worx/rules/traits.ts";
import { ANIMAS } from "../paths/ranks.js";
import { createExalt, openWorx, placeFoe } from "../table.js";

test("every caste of Exalt has one anima effect", () => {
  const castes = ANIMAS.map(({ path, requires }) => `${path.openTo} ${requires[0].options}`);
  expect(castes.sort()).toEqual(
    EXCELLENCY_TYPES.flatMap((kind) => CASTES[kind].map((caste) => `${kind} ${caste}`)).sort(),
  );
});

test("a flare brings the caste's effect for no XP, which works only while it lasts", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const anja = await createExalt(opened, { caste: "dawn", paths: { solar: 1 } });
  const mob = await placeFoe(opened, "Road Bandits");
  const sheet = await player.sheet(anja, { tab: "character" });
  expect(sheet.text).toContain("Too Bright to Face");

  await sheet.click("Flare the anima");
  await (await player.card()).click("Undo all");
  expect([player.actor(anja).items.size, player.read(anja, "system.sustained")]).toEqual([1, {}]);
  await sheet.click("Flare the anima");
  await player.target(mob);
  await sheet.click("Paths");
  const powers = () => sheet.within('[data-key="powers"]');
  await powers().click("Too Bright to Face");
  await (await gm.card()).click("Apply all");
  expect([gm.read(mob, "system.members.value"), gm.read(anja, "system.motes.value")]).toEqual([2, 7]);
  expect(sheet.text).toMatch(/200 XP to spend/);
  await sheet.click("Flare the anima");
  expect(powers().has("Too Bright to Face")).toBe(false);

  await gm.update(anja, { "system.caste": "night" });
  await sheet.click("Flare the anima");
  const names = () => player.actor(anja).items.map(({ name }) => name);
  expect(names()).toEqual(["Solar Path", "Night Anima"]);
});

test("an effect on oneself that would change nothing is refused, and keeps its motes and its use", async () => {
  const opened = await openWorx();
  const { gm, player } = opened;
  const anja = await createExalt(opened, { kind: "lunar", caste: "noMoon", paths: { lunar: 1 } });
  const sheet = await player.sheet(anja, { tab: "character" });
  await sheet.click("Flare the anima");
  await sheet.click("Paths");
  const use = () => sheet.within('[data-key="powers"]').click("The Dark Between Thoughts");
  await use();
  expect(player.notifications).toEqual([expect.stringContaining("would do nothing for you now")]);
  await gm.update(anja, { "system.castings.rite": { name: "Rite" } });
  await use();
  expect(["motes.value", "castings.rite.tens"].map((path) => gm.read(anja, `system.${path}`))).toEqual([
    7, 1,
  ]);
});

test("every anima effect is paid for and does something", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm, table } = opened;
  const other = await table.placeToken(
    await createExalt(opened, { name: "Bram", owner: [], paths: { solar: 1 } }),
  );
  const mob = await placeFoe(opened, "Road Bandits");
  const paths = Object.fromEntries(ANIMAS.map(({ path }) => [path.key, { ranks: 1 }]));
  const pack = await gm.finish(gm.game.packs.get(`${gm.game.system.id}.worx-animas`).getDocuments());
  const system = {
    kind: "solar",
    built: true,
    essence: 2,
    paths,
    stats: { body: 4, coordination: 4 },
    sustained: { anima: true },
    motes: { value: 200 },
    wounds: { shock: 2 },
    castings: { rite: { name: "Rite" } },
  };
  const uuid = await table.createActor({
    name: "Anja",
    type: "worx-exalt",
    system,
    items: [...pack].map((item) => item.toObject()),
  });
  const steps = gm.module("games/worx/rules/techniques.ts").usableSteps(gm.actor(uuid).system);
  expect(steps).toHaveLength(35);

  for (const step of steps) {
    const { use, skills, effects } = step.rank.roll;
    const before = gm.read(uuid, "system.motes.value");
    const victim = effects.some(({ kind }) => kind === "muster") ? mob : other;
    await gm.target(victim);
    await gm.update(uuid, { "system.wounds.shock": 2 });
    if (use === "none")
      await gm.finish(gm.module("games/worx/advancement/paths/use.ts").useRank(gm.actor(uuid), step, {}));
    else {
      const action =
        use === "defence" ? "skill:dodge" : skills.length ? `skill:${skills[0]}` : "attack:unarmed";
      await gm.roll(uuid, action, { chips: { [`technique-${step.id}`]: true } });
    }
    expect([step.id, before - gm.read(uuid, "system.motes.value")]).toEqual([step.id, step.rank.motes]);
    expect((await gm.card()).text).toContain(step.rank.name);
  }
});
