import {
  closeWindows,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  notifications,
  openSheet,
  openTab as openSidebar,
  placeToken,
  read,
  screenshot,
  setSetting,
  setTheme,
  target,
  test,
  update,
} from "../support/table.js";
import {
  button,
  charm,
  createSolar,
  excellency,
  facesFor,
  openTab,
  post,
  rollButton,
  seed,
  setStepper,
  spentBy,
  stateOf,
  toggle,
  unfold,
} from "./play-support.js";

test.use({ seed, actionTimeout: 15_000 });
test.setTimeout(240_000);

const tracker = (page) =>
  page.evaluate(() => ({
    order: game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`),
    up: game.combat.combatant?.name,
  }));

async function beginBattle(gm, ...tokens) {
  await button(await openSidebar(gm, "Combat"), "Battle window").click();
  await button(gm, "Begin a battle").click();
  await expect(button(gm, "End the battle")).toBeVisible();
  await gm.evaluate(async (uuids) => {
    const placed = await Promise.all(uuids.map((uuid) => foundry.utils.fromUuid(uuid)));
    const data = placed.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
    await game.combat.createEmbeddedDocuments("Combatant", data);
  }, tokens);
  await openSidebar(gm, "Chat");
}

test("a Solar's flurry and a demon's reply are played, then undone exactly @installed", async ({
  gm,
  player,
}) => {
  const [flurry, first] = ["flurryCharm00000", "firstExcellency0"];
  const aata = await createSolar(gm, player, [
    {
      ...charm("Five Petals", 10, "extraAction", [{ kind: "attacks", amount: 5 }], { trait: "melee" }),
      _id: flurry,
    },
    { ...excellency("first", "melee"), _id: first },
    charm("Shadow Step", 3, "reflexive", [{ kind: "perfectDodge" }], { trait: "dodge", minEssence: 2 }),
    { name: "Death Blossom", type: "combo", system: { charms: [flurry, first] } },
  ]);
  // The flurry lights her anima, and a Dawn's would raise her DVs.
  await update(gm, aata, { "system.caste": "twilight" });
  const hero = await placeToken(gm, aata);
  const demon = await placeToken(gm, await importActor(gm, "demons", "Farisyya"));
  await beginBattle(gm, demon.token);

  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Combat");
  await post(rollButton(sheet, "Join Battle"), facesFor(5, 4));
  await expect.poll(async () => (await tracker(player)).order).toEqual(["Aata 0", "Farisyya (1) 1"]);
  const start = [await stateOf(gm, aata), await stateOf(gm, demon.actor)];

  await target(player, demon.token);
  await toggle(sheet, "Five Petals");
  const blade = rollButton(sheet, "Daiklave");
  const played = [];
  const attacks = [
    { dice: 5, price: "15m, 1wp", successes: 5, dv: 5 },
    { dice: 5, price: "1m", successes: 4, dv: 4 },
    { dice: 7, price: "7m", successes: 12, dv: 3, damage: [10, 7, 2] },
    { dice: 0, successes: 1, dv: 2 },
    { dice: 5, price: "5m", successes: 3, dv: 0 },
  ];
  for (const { dice, price, successes, dv, damage } of attacks) {
    await setStepper(sheet, "First Excellency", dice);
    await expect(blade.locator(".eh-tag")).toHaveText(price ? [price] : []);
    if (damage) await screenshot(player, "second-combat-dark");
    const card = await post(blade, facesFor(11 + dice, successes));
    played.push(card);
    await expect(card(player)).toContainText("face down");
    await expect(card(player).getByRole("button", { name: /Defend/ })).toHaveCount(0);
    if (damage) await fixDice(gm, damage);
    // The third attack wounds it, which lowers the DV by 2 more for the fourth and fifth.
    const shown = played.length > 3 ? Math.max(0, 5 - 2 - (played.length - 1)) : dv;
    await button(card(gm), `Defend, DV ${shown}`).click();
    await expect(card(player)).not.toContainText("face down");
  }
  await expect(played[0](player)).toContainText("is missed");
  await expect(played[2](gm)).toContainText(
    "Onslaught −2. DV 3, beaten by 9. Raw damage 17, soak 14, dice 3.",
  );
  await expect(played[2](player)).toContainText("takes 2 lethal damage");
  await expect(played[2](player)).not.toContainText("soak 14");
  await expect(played[4](player)).toContainText("takes no harm");
  await expect.poll(() => read(gm, demon.actor, "system.writtenHealth.value")).toBe(4);
  await expect.poll(() => spentBy(gm, aata)).toEqual({ motes: 28, willpower: 1 });
  await expect
    .poll(() => tracker(player))
    .toEqual({ order: ["Farisyya (1) 1", "Aata 5"], up: "Farisyya (1)" });
  await expect(sheet.locator('[data-figure="parry"] b')).toHaveText("5");

  const wheel = gm.locator(".eh-battle");
  await expectAccessible(wheel);
  await screenshot(gm, "second-wheel-dark");
  await setTheme(gm, "light");
  await screenshot(gm, "second-wheel-light");
  await closeWindows(gm);

  await target(gm, hero.token);
  const reply = await post(rollButton(await openSheet(gm, demon.actor), "otherwise"), facesFor(10, 6));
  played.push(reply);
  await expect(button(reply(player), "Shadow Step")).toHaveText("Shadow Step · 5m, 2wp · Perfect");
  await expect(reply(player)).toContainText("Another Charm is in use");
  await expectAccessible(reply(player));
  await expectAccessible(sheet);
  await setTheme(player, "light");
  await screenshot(player, "second-combat-light");
  await fixDice(player, facesFor(11, 3));
  // The reply moves the wheel on to Aata's tick, but the blow fell while her penalty held.
  await button(reply(player), "Parry, DV 5").click();
  await expect(reply(player)).toContainText("Raw damage 12, soak 1, dice 11.");
  await expect.poll(() => read(player, aata, "system.wounds.lethal")).toBe(3);
  await expect.poll(() => tracker(gm)).toEqual({ order: ["Aata 5", "Farisyya (1) 7"], up: "Aata" });
  await expect(sheet.locator('[data-figure="parry"] b')).toHaveText("5");

  for (const card of played.toReversed()) {
    await button(card(gm), /^Undo( all)?$/)
      .last()
      .click();
    await expect(card(player).locator('[data-state="applied"]')).toHaveCount(0);
  }
  expect([await stateOf(player, aata), await stateOf(player, demon.actor)]).toEqual(start);
  await expect.poll(() => tracker(player)).toEqual({ order: ["Aata 0", "Farisyya (1) 1"], up: "Aata" });
});

test("a late dodge, Rate, the tracker's buttons and the end of the battle", async ({ gm, player }) => {
  const aata = await createSolar(gm, player, [
    charm("Bronze Form", 4, "simple", [{ kind: "soak", amount: 4 }], { duration: "One scene" }),
    charm("Shadow Step", 3, "reflexive", [{ kind: "perfectDodge" }], { trait: "dodge", minEssence: 2 }),
    charm("Riposte", 2, "reflexive", [{ kind: "counter" }], { trait: "melee" }),
    excellency("second", "melee"),
  ]);
  const hero = await placeToken(gm, aata);
  const demon = await placeToken(gm, await importActor(gm, "demons", "Kordroma"));
  const [limbs] = (await stateOf(gm, demon.actor)).arms;
  await update(gm, demon.actor, { "system.arms": [{ ...limbs, rate: 4 }] });
  await beginBattle(gm, hero.token, demon.token);
  await closeWindows(gm);
  await fixDice(player, facesFor(5, 3));
  await button(await openSidebar(player, "Combat"), "Roll initiative for Aata").click();
  await expect.poll(async () => (await tracker(gm)).order).toEqual(["Aata 0", "Kordroma (1) 1"]);
  await openSidebar(player, "Chat");

  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Charms");
  await post(button(sheet, "Use Bronze Form"));
  await openTab(sheet, "Combat");
  await expect(sheet).toContainText("Tick 1: you act on 6 · Used in this action: Bronze Form");
  await expect(sheet.locator('[data-figure="lethal"] b')).toHaveText("5");
  await expect.poll(() => read(gm, aata, "system.pools.personal.committed")).toBe(4);

  await target(gm, hero.token);
  const foe = await openSheet(gm, demon.actor);
  await setStepper(foe, "Flurry", 5);
  const club = rollButton(foe, "limbs");
  const dodge = async (price) => {
    const card = await post(club);
    await expect(button(card(player), "Shadow Step")).toHaveText(`Shadow Step · ${price} · Perfect`);
    await button(card(player), "Shadow Step").click();
    await expect(card(gm)).toContainText("is missed");
  };
  await dodge("5m, 2wp");
  await dodge("2m");
  await setSetting(gm, "patterning", false);
  await dodge("3m");
  await expect.poll(() => spentBy(gm, aata)).toEqual({ motes: 10, willpower: 2 });

  await setSetting(gm, "lateDefence", false);
  const fourth = await post(club);
  await expect(button(fourth(player), "Parry, DV 2")).toBeVisible();
  await expect(button(fourth(player), "Riposte")).toHaveCount(0);
  await setSetting(gm, "lateDefence", true);
  await fourth(player).getByLabel("Stunt").selectOption("1");
  await expect(button(fourth(player), "Parry, DV 3")).toBeVisible();
  await expect(fourth(player).getByLabel("second melee").locator("option")).toHaveCount(1 + 4);
  await button(fourth(player), "Riposte").click();
  await expect(fourth(player)).toContainText("The stunt earns 1m");
  const counter = await post(button(fourth(player), "Counterattack"), facesFor(11, 0));
  await expect(counter(gm)).toContainText("Kordroma");
  await expect(button(fourth(player), "Counterattack")).toHaveCount(0);

  await club.click();
  await expect(notifications(gm)).toContainText(["has Rate 4"]);
  const panel = await openSidebar(gm, "Combat");
  await button(panel, "Next turn").click();
  await expect.poll(async () => (await tracker(gm)).order).toEqual(["Aata 6", "Kordroma (1) 6"]);
  await expect(sheet.locator('[data-figure="parry"] b')).toHaveText("6");
  await post(button(sheet, /^Aim/));
  await expect(rollButton(sheet, "Daiklave")).toContainText("14");
  await expect(sheet.locator('[data-figure="parry"] b')).toHaveText("5");
  await button(panel, "Next turn").click();
  await expect.poll(async () => (await tracker(gm)).order).toEqual(["Aata 9", "Kordroma (1) 9"]);

  await unfold(sheet);
  await setStepper(sheet, "Flurry", 2);
  await post(rollButton(sheet, "Daiklave"), facesFor(12, 0));
  await expect(sheet).toContainText("Flurry, 2 of 2");
  await gm.evaluate(() => game.combat.delete());
  await expect(sheet.locator('[data-figure="parry"] b')).toHaveText("6");
  await expect(sheet).not.toContainText("Flurry, 2 of 2");
});

test("Guard stays in sight in the battle window, however many Charms a fighter has", async ({ gm }) => {
  await gm.setViewportSize({ width: 1366, height: 768 });
  const many = (type, effects) =>
    Array.from({ length: 15 }, (_, at) =>
      charm(`A Long ${type} Name ${at}`, 1, type, effects, { trait: "melee" }),
    );
  const aata = await createSolar(gm, undefined, [
    ...many("supplemental", [{ kind: "damage", amount: 1 }]),
    ...many("simple", [{ kind: "easeLimit", amount: 1 }]),
  ]);
  await beginBattle(gm, (await placeToken(gm, aata)).token);
  const battle = gm.locator(".eh-battle");
  await button(battle, /Join Battle/)
    .first()
    .click();
  await expect(battle.locator('[data-do="useCharm"]')).toHaveCount(15);
  await expect(battle.locator('[data-move="guard"]')).toBeInViewport({ ratio: 1 });
  await expectAccessible(battle);
  await screenshot(battle, "second-battle-many-charms");
});
