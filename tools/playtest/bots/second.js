/** Join Battle, then single attacks tick by tick, each against the target's best free defence as it stands on that tick. */
export function secondBots(stage, longest) {
  const ticks = stage.module("common/second-combat/rules/ticks");
  const { blowOf, landsUnsoakable, levelsOf } = stage.module("common/second-combat/rules/blows");
  const { dvAgainst } = stage.module("common/second-combat/aim");
  const { defenderOf } = stage.module("common/second-combat/defenders");
  const { scoreOf } = stage.module("common/pools/rules/outcomes");
  const { figureOf } = stage.module("common/demons/rules/values");
  const { levelsTaken } = stage.module("common/demons/rules/wounds");
  const { addWounds, conditionOf } = stage.module("games/second/rules/health");
  const { TICKS_A_ROUND } = stage.module("games/second/combat/forecast");

  async function join(fight, fighter) {
    const { actor } = fighter;
    const plan = actor.type !== "demon" && (await stage.plan(actor, "joinBattle"));
    const { successes, botch = false } = plan
      ? scoreOf(fight.roll(plan.dice), plan.data.automatic)
      : { successes: figureOf(actor.system, "joinBattle").value };
    fighter.stance = { weapons: {} };
    fighter.wounds = { ...actor.system.wounds };
    ticks.joinBattle(fighter.stance, {
      battle: "bots",
      successes,
      isBotched: botch,
      joinedAt: 0,
      isLate: false,
    });
  }

  function wound(fighter, levels, kind) {
    const { actor, wounds } = fighter;
    if (actor.type === "demon") return void (fighter.left -= levelsTaken(levels, kind));
    const body = stage.once(actor, "body", () => actor.system.body);
    addWounds(wounds, body, levels, kind);
    fighter.left = conditionOf(body, wounds).left;
  }

  async function attack(fight, fighter, tick) {
    const target = fight.targetOf(fighter);
    const { action, chips, rounds } = await fight.armed(fighter, target);
    const { data, dice } = await stage.plan(fight.sheetOf(fighter), action, chips);
    const speed = Math.round(rounds * TICKS_A_ROUND);
    ticks.takeAction(fighter.stance, {
      action: `${tick}`,
      tick,
      speed,
      dvPenalty: ticks.ATTACK_DV_PENALTY,
      size: 1,
      aim: 0,
    });

    const [sheet, dvPenalty, { kind, unsoakable }] = [
      fight.sheetOf(target),
      ticks.dvPenaltyAt(target.stance, tick),
      data.weapon,
    ];
    const guard = await stage.once(sheet, `${kind} ${dvPenalty}`, async () =>
      (await defenderOf(sheet)).guard(sheet, kind, dvPenalty),
    );
    const { successes } = scoreOf(fight.roll(dice), data.automatic);
    const blow = blowOf(successes, data.weapon, { ...guard, dv: dvAgainst(data, guard.dv, 0) });
    if (!blow.isHit) return;
    wound(target, levelsOf(fight.roll(blow.dice)), kind);
    if (landsUnsoakable(blow, data.weapon)) wound(target, unsoakable, "aggravated");
  }

  return {
    async play(fight) {
      for (const fighter of fight.all) await join(fight, fighter);
      const reaction = ticks.reactionCount(fight.all.map(({ stance }) => stance));
      const due = ({ stance }) => ticks.nextTick(stance, reaction);
      let tick = 0;
      while (!fight.isOver && tick < longest * TICKS_A_ROUND) {
        const [next] = fight.all
          .filter(({ left }) => left > 0)
          .sort((a, b) => due(a) - due(b) || b.stance.successes - a.stance.successes);
        tick = due(next);
        await attack(fight, next, tick);
      }
      return tick / TICKS_A_ROUND;
    },
  };
}
