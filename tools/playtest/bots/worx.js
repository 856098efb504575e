/** Everyone declares one attack, all roll, and the round is resolved as the board resolves it. */

/** What a bot expects an ally's declared attack to take from a foe, so that the party does not all hit one dying foe. */
const EXPECTED_WOUNDS = 3;

export function worxBots(stage, longest) {
  const { readRoll } = stage.module("games/worx/cards/reading");
  const { bodyOf } = stage.module("games/worx/models/body");
  const { takeHit } = stage.module("games/worx/rules/combat/bodies");
  const { healthLeft } = stage.module("games/worx/rules/combat/forecast");
  const { resolveRound } = stage.module("games/worx/rules/combat/round");

  async function declare(fight, fighter, claimed) {
    const target = fight.targetOf(fighter, (foe) =>
      foe.left > (claimed.get(foe) ?? 0) ? foe.left : 1000 + foe.left,
    );
    claimed.set(target, (claimed.get(target) ?? 0) + ("threat" in target.body ? 1 : EXPECTED_WOUNDS));
    const { action, chips } = await fight.armed(fighter, target);
    const { data, dice } = await stage.plan(fight.sheetOf(fighter), action, chips);
    return readRoll({ data, faces: [fight.roll(dice)] }).turns.flatMap(({ set, deed, index }) =>
      set
        ? {
            ...deed,
            set,
            id: `${fighter.id}-${index}`,
            fighter: fighter.id,
            threshold: data.threshold,
            targets: [target.id],
          }
        : [],
    );
  }

  async function playRound(fight) {
    const [moves, claimed] = [[], new Map()];
    for (const fighter of fight.all)
      if (fighter.left > 0) moves.push(...(await declare(fight, fighter, claimed)));
    const bodies = Object.fromEntries(fight.all.map(({ id, body }) => [id, body]));
    for (const { target, hit } of resolveRound(bodies, moves).flatMap(({ blows }) => blows)) {
      const victim = fight.all[Number(target)];
      victim.body = takeHit(victim.body, hit).body;
      victim.left = healthLeft(victim.body);
    }
  }

  return {
    async play(fight) {
      for (const [id, fighter] of fight.all.entries())
        Object.assign(fighter, {
          id: `${id}`,
          body: stage.once(fighter.actor, "body", () => bodyOf(fighter.actor)),
        });
      let rounds = 0;
      for (; !fight.isOver && rounds < longest; rounds++) await playRound(fight);
      return rounds;
    },
  };
}
