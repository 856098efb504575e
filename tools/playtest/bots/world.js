/**
 * The Exalts take turns with their best move. Given a choice, one keeps the whole blow and takes a wound for it, unless
 * that wound would be lethal. On a miss, the foe makes good its worst threat. Lethal Harm takes an Exalt out of the fight.
 */
export function worldBots(stage, longest) {
  const { beingOf, threatsOf } = stage.module("games/world/models/beings");
  const { readCard } = stage.module("games/world/cards/move-changes");
  const { endingsOf, harmFrom } = stage.module("games/world/rules/forecast");
  const { grievousHarm } = stage.module("games/world/rules/harm");
  const being = ({ actor }) =>
    stage.once(actor, "being", () => ({
      isAwakened: beingOf(actor).isAwakened,
      capacity: beingOf(actor).capacity,
    }));

  async function takeTurn(fight, exalt) {
    const foe = fight.targetOf(exalt);
    const attack = await fight.armed(exalt, foe);
    if (!attack) return;
    const { data } = await stage.plan(exalt.actor, attack.action);
    const { tier, isMiss } = readCard({ data, faces: [fight.roll(2, 6)] });
    const [{ dealt, taken }] = stage
      .once(data, tier, () => endingsOf(data, tier))
      .map((effects) => ({
        dealt: harmFrom(effects, "target", being(foe)),
        taken: harmFrom(effects, "self", being(exalt)),
      }))
      .sort(
        (a, b) => (a.taken >= exalt.left) - (b.taken >= exalt.left) || b.dealt - a.dealt || b.taken - a.taken,
      );
    const threats = threatsOf(foe.actor).map(({ harm, isGrievous }) =>
      isGrievous ? grievousHarm(being(exalt)) : harm,
    );
    foe.left -= dealt;
    exalt.left -= taken + (isMiss ? Math.max(1, ...threats) : 0);
  }

  return {
    // A being lives with every box filled.
    healthOf: (actor) => actor.system.bars.health.value + 1,

    async play(fight) {
      let rounds = 0;
      for (; !fight.isOver && rounds < longest; rounds++)
        for (const exalt of fight.party) if (exalt.left > 0 && !fight.isOver) await takeTurn(fight, exalt);
      return rounds;
    },
  };
}
