/** In order of Initiative, each Maneuvers until it has Impulse enough, or enough to finish its target, and then Strikes. */
export function reincarnatedBots(stage, longest) {
  const { consequencesOf, resultOf } = stage.module("games/reincarnated/cards/result");
  const { staticsOf } = stage.module("games/reincarnated/models/beings");
  const { stateIn } = stage.module("games/reincarnated/models/state");
  const { cardTargetsFor } = stage.module("games/reincarnated/rolling/aim");
  const { STRIKE_IMPULSE } = stage.module("games/reincarnated/rules/acts");
  const { READY_IMPULSE } = stage.module("games/reincarnated/rules/forecast");
  const { impulse, wound } = stage.module("games/reincarnated/changes/state");

  async function chosen(fight, fighter, target) {
    const { plain } = await stage.choices(fighter.actor, target.actor);
    if (!plain?.maneuver) return plain;
    const finishes =
      fighter.impulse >= STRIKE_IMPULSE && plain.baseDamage + fighter.impulse / 2 >= target.left;
    if (fighter.impulse >= READY_IMPULSE || finishes) return fight.armed(fighter, target);
    return { action: plain.action.replace("strike", "maneuver") };
  }

  async function takeTurn(fight, fighter) {
    const target = fight.targetOf(fighter);
    const attack = await chosen(fight, fighter, target);
    if (!attack) return;
    // The roller refuses a Strike without Impulse, so it plans for a copy that has plenty.
    const sheet = stage.once(fighter.actor, "ready", () => {
      const data = fighter.actor.toObject();
      Object.assign(data.system.faces?.reincarnated ?? data.system, { impulse: 2 * READY_IMPULSE });
      return stage.unsaved(data);
    });
    const { data, dice } = await stage.plan(sheet, attack.action, attack.chips);
    fighter.impulse = Math.max(
      attack.maneuver ? STRIKE_IMPULSE : 0,
      fighter.impulse + (attack.impulseGained ?? 0),
    );
    const marks = stage.once(target.actor, data, () => cardTargetsFor(data, [target.actor]));
    const card = {
      data: { ...data, marks, impulse: fighter.impulse },
      faces: [fight.roll(dice)],
      message: { whisper: [] },
    };
    if (data.act === "strike" && resultOf(card).succeeds) card.data.damageFaces = fight.roll(fighter.impulse);
    for (const { kind, args } of consequencesOf(card)) {
      if (kind.id === impulse.id) fighter.impulse += args.amount;
      if (kind.id === wound.id) target.left -= args.amount;
    }
  }

  return {
    async play(fight) {
      for (const fighter of fight.all) {
        fighter.impulse = stage.once(fighter.actor, "initiative", () => staticsOf(fighter.actor).initiative);
        fighter.initiative = fight.roll(1)[0] + fighter.impulse;
      }
      // The party is listed first, and so wins ties.
      const order = fight.all.toSorted((a, b) => b.initiative - a.initiative);
      let rounds = 0;
      for (; !fight.isOver && rounds < longest; rounds++)
        for (const fighter of order)
          for (let left = stateIn(fighter.actor.system).actions; left > 0; left--)
            if (fighter.left > 0 && !fight.isOver) await takeTurn(fight, fighter);
      return rounds;
    },
  };
}
