/** Sorcery, threats and the night's end, played across the games with the packs' own contents. */
import { expect, test } from "vitest";
import { idOf } from "../second/support.js";
import { openTable } from "../support/table.js";

const UNWORDED = /EH\.|undefined|NaN|[{}]/;
const HEROES = {
  worx: "Ysane of the Ninth Ford",
  second: "Sefa Nine-Ledgers",
  reincarnated: "Pell the Unremembered",
};

async function openGame(game, name = HEROES[game]) {
  const seats = await openTable({ seats: ["gm", "player"], settings: { game } });
  const hero = await seats.table.importActor(`${game}-characters`, name, { owner: seats.player });
  return { ...seats, hero };
}

const packed = (gm, pack) => gm.finish(gm.game.packs.get(`exalted-hacks.${pack}`).getDocuments());

async function fromScreen(gm) {
  await gm.finish(gm.module("common/gm-screen/window.ts").openScreen());
  return gm.openWindow("GM's screen");
}

async function endNight(gm) {
  await gm.finish(gm.module("common/night/window.ts").openNightsEnd());
  await (await gm.openWindow("End the night")).click("End the night");
}

const recaps = (tab) =>
  tab.game.journal.contents.map(({ pages }) => pages.contents.map(({ text }) => text.content));

/** Posts one public card with changes that are each `[kind, actor, args]`. */
async function post(gm, ...wanted) {
  const { reviveChange } = gm.module("rolls/change.ts");
  const changes = await Promise.all(
    wanted.map(([kind, actor, args]) => reviveChange({ kind, actor, args }, "change", "outcome")),
  );
  return gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "News", changes }));
}

test("every WORX spell is cast by a caster of its school", async () => {
  const { gm, player, table } = await openGame("worx");
  const spells = await packed(gm, "worx-spells");
  const schools = await packed(gm, "worx-schools");
  const skills = gm.module("games/worx/rules/traits.ts").SKILL_KEYS;
  const schoolOf = ({ system: { magic, school } }) =>
    schools.find(({ system }) => (school.key ? system.key === school.key : system.magic === magic));
  for (const school of new Set(spells.map(schoolOf))) {
    const ofKind = spells.filter((spell) => schoolOf(spell) === school);
    const ranks = school.system.ranks.length;
    const caster = await table.createActor(
      {
        name: school.name,
        type: "worx-exalt",
        system: { built: true, essence: 5, paths: { [school.system.key]: { ranks, initiated: ranks } } },
        items: [school, ...ofKind].map((item) => item.toObject()),
      },
      { owner: player },
    );
    for (const { name, system } of ofKind) {
      expect(skills, name).toContain(system.skill);
      await gm.update(caster, { "system.motes.value": 20, "system.wounds": { shock: 0, killing: 0 } });
      const message = await player.roll(caster, `spell:${idOf(gm, caster, name)}`);
      expect(message.type, name).toBe(system.summons ? "summoning" : "worx-casting");
      const { text } = await player.card(message);
      expect(text).toContain(name);
      expect(text).not.toMatch(UNWORDED);
      if (!system.summons) expect(gm.read(caster, "system.motes.value"), name).toBeLessThan(20);
    }
  }
}, 120_000);

test("every Reincarnated Spell is cast, and spends what was shaped", async () => {
  const { gm, player, table, hero } = await openGame("reincarnated");
  const spells = (await packed(gm, "reincarnated-powers")).filter(({ system }) => system.source === "spell");
  expect(spells.length).toBeGreaterThanOrEqual(12);
  const spirit = await table.importActor("demons", "Ibbrit");
  for (const { name, system } of spells) {
    if (!gm.actor(hero).items.getName(name)) await table.addItem(hero, "reincarnated-powers", name);
    await gm.update(hero, { "system.sorcerous": system.cost.sorcerous });
    const targets = system.banishes || system.effects.some(({ kind }) => kind === "harm") ? [spirit] : [];
    if (system.effects.some(({ kind }) => kind === "ask")) player.answer("Are you well?");
    const message = await player.roll(hero, `power:${idOf(gm, hero, name)}`, { targets });
    const card = await gm.card(message);
    expect(card.text).toContain(name);
    expect(card.text).not.toMatch(UNWORDED);
    expect(card.has("Apply"), name).toBe(targets.length > 0);
    if (system.summons) expect(message.type, name).toBe("summoning");
    else expect(gm.read(hero, "system.sorcerous"), name).toBe(0);
  }
}, 120_000);

test("a summoning waits for a GM, keeps the breed's secrets, and undoes with its tokens", async () => {
  const { gm: first, player, table, hero } = await openGame("world", "Harrow of the Dawn");
  for (const move of ["Demon-Binding Redemption", "Asserting The Mandate"])
    await table.addItem(hero, "world-moves", move);
  const breed = await table.importActor("demons", "Ibbrit");
  const description =
    '<p>It listens.</p><section class="secret" id="secret-a"><p>It tells all.</p></section>';
  await first.update(breed, { "system.description": description });
  await post(first, ["world.harm", breed, { amount: 1 }]);
  await (await first.sheet(hero, { tab: "legend" })).enter("Teach a breed", breed);
  await first.close();
  await table.settle();

  const rite = await player.roll(hero, "move:demon-binding-redemption");
  const card = await player.card(rite);
  await card.click("Perform the rite", { faces: [4, 4] });
  await (await player.card()).click("It must tell you the truth.");
  expect(card.text).toContain("Waits for the GM");

  const gm = await table.join("gm");
  const gms = await gm.card(rite);
  await gms.click("Approve the binding");
  const demon = player.game.actors.find(({ system }) => system.service?.state === "bound");
  expect(demon.system.description).toBe("<p>It listens.</p>");
  const { value, max } = demon.system.bars.health;
  expect([value, gm.read(breed, "system.bars.health.value")]).toEqual([max, max - 1]);
  const { token } = await table.placeToken(demon.uuid, { actorLink: true });
  const other = await table.placeToken(breed);
  await table.startCombat([token, other.token]);
  await gms.click("Undo");
  const names = (documents) => documents.map(({ actorId }) => `Actor.${actorId}`);
  expect([names(gm.game.scenes.current.tokens), names(gm.game.combat.combatants)]).toEqual([
    [breed],
    [breed],
  ]);

  const unveil = (faces) => player.roll(hero, "move:unveil-animus", { targets: [other.actor], faces });
  expect((await gm.card(await unveil([1, 1]))).text).not.toContain("Is banished");
  await (await gm.card(await unveil([6, 6]))).within(".eh-change", "Is banished").click("Apply");
  expect([other.actor, breed].map((uuid) => gm.read(uuid, "system.service.state"))).toEqual(["banished", ""]);
  await endNight(gm);
  expect(recaps(player)).toEqual([[expect.stringMatching(/Bindings.*Ibbrit.*: Is banished/s)]]);
  expect(recaps(player)[0][0]).not.toMatch(/fell|Binds/);
}, 120_000);

test.each([
  ["worx", "worx.hit", { killing: 40 }, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  ["second", "second.wound", { levels: 40 }, Array(20).fill(3)],
  ["reincarnated", "reincarnated.wound", { amount: 40 }, Array(20).fill(2)],
])(
  "%s: a failure offers a threat, and the recap tells of the night once",
  async (game, wound, harm, faces) => {
    const { gm, player, table, hero } = await openGame(game);
    const name = HEROES[game];
    gm.answer("The Flood");
    await (await fromScreen(gm)).click("New threat");
    const threat = gm.game.actors.getName("The Flood");
    expect([threat.system.steps.length, player.actor(threat.uuid).visible]).toEqual([3, false]);
    const actions = (await player.finish(player.api.actions(hero))).map(({ action }) => action);
    const check = actions.find((action) => /lore|occult/.test(action));
    const offer = await gm.card(await player.roll(hero, check, { faces }));
    await offer.click("Advance a threat");
    await offer.click('[data-do="advanceThreat"]');
    expect(threat.system.clock.filled).toBe(1);

    await gm.finish(gm.api.award([hero], { xp: 60 }));
    const offers = await player.finish(player.api.offers(hero));
    await player.finish(player.api.buy(hero, offers.find(({ violations }) => !violations.length).offer));
    const demon = await table.importActor("demons", "Ibbrit");
    await post(gm, ["demons.bind", demon, { summoner: player.user.id, master: hero, name }]);
    await post(gm, ["demons.endService", demon, { ending: "released" }]);
    await expect(post(gm, ["demons.endService", demon, { ending: "released" }])).rejects.toMatchObject({
      key: "EH.Service.Error.HasLeft",
    });

    // Two foes fall beside the hero, and their tokens are then cleared away.
    const foe = (named) => table.createActor({ name: named, type: gm.actor(hero).type });
    const [lurker, spy] = [await foe("Lurker"), await foe("True Name")];
    const tokens = [
      await table.placeToken(lurker, { actorLink: true, hidden: true }),
      await table.placeToken(spy, { actorLink: true, name: "A Pedlar" }),
    ];
    await post(gm, ...[hero, lurker, spy].map((uuid) => [wound, uuid, harm]));
    for (const { token } of tokens) await gm.finish(gm.document(token).delete());

    await endNight(gm);
    const [[recap]] = recaps(player);
    expect(recap).toMatch(new RegExp(`Falls.*${name} (was slain|lay dying|fell)`, "s"));
    expect(recap).toMatch(new RegExp(`Bindings.*Bound to ${name}.*Is released.*Growth.*${name}: `, "s"));
    expect(recap).toContain("A Pedlar");
    expect(recap).not.toMatch(/Lurker|True Name|Flood|Ibbrit fell|EH\./);

    const endAgain = async () => {
      const card = await gm.card();
      await card.click(card.has("Undo all") ? "Undo all" : "Undo");
      await endNight(gm);
    };
    await endAgain();
    expect(recaps(player)).toEqual([[recap]]);
    await gm.finish(gm.game.journal.contents[0].pages.contents[0].update({ "text.content": "<p>Mine</p>" }));
    await endAgain();
    expect(recaps(player)).toEqual([["<p>Mine</p>"], [recap]]);
  },
  120_000,
);

test("Reincarnated: the GM makes an Encounter from a sheet, and a foe into a Group", async () => {
  const { gm, player, table, hero } = await openGame("reincarnated");
  const mine = await player.sheet(hero, { tab: "projects" });
  expect(mine.has("New Encounter")).toBe(false);
  gm.answer("The Riot");
  await (await gm.sheet(hero, { tab: "projects" })).click("New Encounter");
  expect(mine.text).toContain("The Riot");
  expect(mine.all(/^Work on it/)).toHaveLength(2);

  const foe = await table.importActor("reincarnated-foes", "Wyld Hunt Captain");
  const alone = gm.read(foe, "system.bars.health.max");
  const sheet = await gm.sheet(foe, { editing: true });
  await sheet.enter("People in the Group", 100);
  expect(gm.read(foe, "system.bars.health.max")).toBeGreaterThan(alone);
  expect((await gm.sheet(foe, { editing: false })).text).toMatch(/Group of 100, magnitude 4/);
}, 120_000);
