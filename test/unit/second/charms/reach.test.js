/** How many an attack reaches, who counts as a foe, and what can be stolen from them. */
import { expect, test } from "vitest";
import { charm, clickOn, createSolar, facesFor, idOf, openSecond, spentBy, swing } from "../support.js";

const TENS = Array(11).fill(10);
const NO_DAMAGE = { nth: 0, faces: Array(60).fill(3) };

/** Two players' characters, and the GM's foes. Aata has these Charms of the compendium. */
async function rivals(names, system = {}, balansItems = []) {
  const seats = await openSecond();
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player, [], system);
  for (const name of names) await table.addItem(aata, "second-charms", name);
  async function foe(name, more) {
    const uuid = await createSolar(table, undefined, [], more, name);
    await gm.update(uuid, { "prototypeToken.disposition": -1 });
    return (await table.placeToken(uuid, { actorLink: true, disposition: -1 })).actor;
  }
  return {
    ...seats,
    aata,
    foe,
    balan: await createSolar(table, player2, balansItems, {}, "Balan"),
    armed: (name) => ({ [`charm-${idOf(gm, aata, name)}`]: true }),
    use: (name, ...targets) => player.roll(aata, `charm:${idOf(gm, aata, name)}`, { targets }),
  };
}

test("one roll has one target, unless a Charm or the GM's leave widens it", async () => {
  const names = ["Harvest in One Stroke", "A Song for the Back Row"];
  const { table, gm, player, aata, balan, foe, armed } = await rivals(names);
  const [corvin, dask, eshe] = [await foe("Corvin"), await foe("Dask"), await foe("Eshe")];
  const demon = await table.importActor("demons", "Farisyya");
  const blade = `attack:${idOf(gm, aata, "Daiklave")}`;
  const aimed = async (action, targets, chips) =>
    (await player.roll(aata, action, { targets, chips })).system.targets;
  for (const action of [blade, "influence:presence"])
    await expect(aimed(action, [balan, corvin])).rejects.toThrow("takes one target");
  for (const action of ["attack:0:0", "influence:social"])
    await expect(gm.roll(demon, action, { targets: [aata, balan] })).rejects.toThrow("takes one target");
  expect(await aimed(blade, [balan, corvin], { several: true })).toEqual([balan, corvin]);

  const harvest = armed(names[0]);
  await expect(aimed(blade, [balan, corvin, dask, eshe], harvest)).rejects.toThrow("3 targets at most");
  await expect(aimed(blade, [balan, corvin], { ...harvest, calledShot: "disarm" })).rejects.toThrow(
    "one target",
  );
  expect(spentBy(gm, aata).motes).toBe(0);
  expect(await aimed(blade, [eshe, balan], harvest)).toEqual([eshe, balan, corvin]);
  expect(await aimed("influence:performance", [balan, dask], armed(names[1]))).toEqual([
    balan,
    dask,
    corvin,
    eshe,
  ]);
});

test("a Charm on all foes near reaches another player's character only if they are targeted", async () => {
  const { aata, balan, foe, use } = await rivals(["Thunder Indoors"]);
  const corvin = await foe("Corvin");
  expect((await use("Thunder Indoors")).system.targets).toEqual([corvin]);
  expect((await use("Thunder Indoors", balan, corvin, aata)).system.targets).toEqual([corvin, balan]);
});

test("a thief gains no more motes than the victim has left to lose", async () => {
  const [sip, steal] = ["A Sip from the Wound", "Steal the Fire from the Wick"];
  const skin = charm("Tough Hide", 3, "reflexive", [{ kind: "soak", amount: 2 }]);
  const seats = await rivals([sip, steal], { motes: { personal: 15, peripheral: 10 } }, [skin]);
  const { table, gm, player, player2, aata, balan, foe, armed, use } = seats;
  const left = (uuid) => gm.read(uuid, "system.bars.motes.value");
  async function gainFrom(victim, tab, defence) {
    const blow = await swing(player, aata, victim, TENS, armed(sip));
    const before = left(aata);
    await clickOn(tab, blow, defence, NO_DAMAGE);
    return { blow, gain: left(aata) - before };
  }
  const [mortal, demon] = [
    await foe("Dask", { kind: "mortal", caste: "" }),
    await table.importActor("demons", "Farisyya"),
  ];
  for (const victim of [mortal, demon])
    expect((await gainFrom(victim, gm, '[data-amendment="defend"]')).gain).toBe(0);
  expect((await gainFrom(balan, player2, "Parry")).gain).toBe(3);

  // Of his last four motes, three go on his defence.
  await gm.update(balan, { "system.motes": { personal: 15, peripheral: 31 } });
  const { blow, gain } = await gainFrom(balan, player2, "Tough Hide");
  expect([gain, left(balan)]).toEqual([1, 0]);
  const sated = left(aata);
  await clickOn(gm, blow, "Ask again");
  expect([left(aata), left(balan)]).toEqual([sated - 1, 4]);

  const theft = await use(steal, balan);
  const before = left(aata);
  await clickOn(player2, theft, /^Roll Mental/, { faces: facesFor(20, 0) });
  expect(left(aata) - before).toBe(4);
});
