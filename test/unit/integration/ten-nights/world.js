/** A playbook lists four advances that bring a move. The rest raise a stat or change the story, as its source has it. */
const MOVE_ADVANCES = 4;

async function build({ table, tab }, name) {
  const uuid = await table.createActor({ name, type: "world-exalt" });
  const exalt = tab.actor(uuid);
  const { adopt } = tab.module("games/world/builder/builder.ts");
  for (const part of [name, "Solar"])
    await tab.finish(adopt(exalt, await tab.window.fromUuid(await table.packUuid("world-playbooks", part))));

  const { playbook } = exalt.system;
  const moves = await tab.module("games/world/advancement/playbooks.ts").movesOfPlaybook(exalt, playbook);
  const withRole = (wanted, count) => moves.filter(({ role }) => role === wanted).slice(0, count);
  for (const { move } of [...withRole("either", 1), ...withRole("optional", playbook.system.extraMoves)])
    await table.addItem(uuid, "world-moves", move.name);

  const traits = tab.module("games/world/models/legend.ts").allTraits(exalt);
  const { pickTrait, fillTrait } = tab.module("games/world/changes/traits.ts");
  const answers = traits.flatMap(({ key: trait, count, options }) =>
    Array.from({ length: count }, (_, blank) =>
      options.length
        ? pickTrait.on(uuid, { trait, option: options[blank] })
        : fillTrait.on(uuid, { trait, blank, text: `Answer ${blank + 1}` }),
    ),
  );
  await tab.finish(tab.module("rolls/out-of-play.ts").applyDirectly(exalt, answers));
  const stats = tab.module("games/world/rules/stats.ts").suggestedArray(playbook.system.signature);
  await tab.update(uuid, { system: { stats, gift: "Swordplay", flaw: "Pride" } });
  return uuid;
}

export default {
  title: "Exalted World",
  settings: { game: "world" },
  kinds: ["The Warmaster", "The Herald", "The Sovereign", "The Sage", "The Sorcerer"],
  /** One advance a night. An advance takes five Intimacy between two Exalts, so most tables earn fewer. */
  xpPerNight: 1,
  build,
  balanceOf: (tab, uuid) => tab.module("games/world/models/legend.ts").standingOf(tab.actor(uuid)).unspent,
  choicesAmong: (offers, bought) =>
    bought.length < MOVE_ADVANCES ? offers.filter(({ offer }) => offer.includes(".world-moves.")) : offers,
};
