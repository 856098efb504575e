/** A duel between twins, of whom one has a single rank, played through the real roller, round and kinds of change. */
import { seededRandom } from "../../../test/table/headless/random.js";

const LONGEST = 15;
const ESCAPES = { pinned: "maneuver:escape", disarmed: "maneuver:draw", prone: "maneuver:stand" };

/** The state that a plan depends on. */
const keyOf = ({ wounds, fortunes, plights, sustained }) =>
  JSON.stringify([wounds.shock + wounds.killing, fortunes, plights, sustained]);

export function duelOf(stage, data, step) {
  const { readRoll } = stage.module("games/worx/cards/reading");
  const { resultChanges } = stage.module("games/worx/changes/results");
  const { boonChanges } = stage.module("games/worx/changes/fortunes");
  const { costsOf } = stage.module("games/worx/changes/costs");
  const { wearOn } = stage.module("games/worx/changes/effects");
  const { hit } = stage.module("games/worx/changes/wounds");
  const { worthyBodyOf } = stage.module("games/worx/models/body");
  const { carriedFrom } = stage.module("games/worx/rolling/effects");
  const { techniqueSource } = stage.module("games/worx/rolling/sources");
  const { healthOf } = stage.module("games/worx/rules/combat/health");
  const { MANEUVERS } = stage.module("games/worx/rules/combat/maneuvers");
  const { resolveRound } = stage.module("games/worx/rules/combat/round");
  const { holdsNow, techniqueOf } = stage.module("games/worx/rules/techniques");

  const actor = stage.unsaved(data);
  const start = JSON.stringify(actor.system.toObject());
  const { roll, duration, grants } = step.rank;
  const sword = `attack:${actor.items.find(({ type }) => type === "worx-weapon").id}`;
  const attack = grants.some(({ kind }) => kind === "weapon") ? `attack:${step.id}-0` : sword;
  const defence = roll.skills.includes("parry") ? "skill:parry" : "skill:dodge";
  const fights =
    roll.use !== "any" ||
    !roll.skills.length ||
    roll.skills.some((id) => ["fight", "parry", "dodge"].includes(id));
  const isHostile = (effect) =>
    /^(harm|plight|hinder|curse|burn|dispel|passWounds)$/.test(effect.kind) ||
    /^(penalty|cursed|difficulty|bar|bleed|exposed|passion)$/.test(effect.option);
  // A result that is not for the user alone goes to the foe if it harms, and otherwise to the user.
  const isAimedAtFoe =
    roll.use === "attack" || roll.effects.some((effect) => effect.on !== "self" && isHostile(effect));

  const planOf = (draft, action, chips) => {
    const sheet = stage.once(actor, keyOf(draft), () =>
      stage.unsaved({ ...data, system: { ...draft, motes: { value: 99 } } }),
    );
    return stage.plan(sheet, action, chips);
  };
  const isStanding = ({ wounds }) => healthOf(actor.system.vitals, wounds).condition === "standing";

  function choiceOf(draft, isUser, round) {
    const isReady =
      isUser &&
      !draft.sustained[`spent-${step.id}`] &&
      (duration === "scene" || draft.motes.value >= step.motes) &&
      holdsNow({ ...actor.system, ...draft }, roll);
    const barred = Object.values(draft.fortunes)
      .filter(({ does }) => does === "bar")
      .map(({ rolls }) => rolls);
    const escape = ESCAPES[Object.keys(ESCAPES).find((plight) => draft.plights[plight])];
    // A rank of another skill takes the place of the first round's defence.
    const isOpening = isReady && !fights && round === 0;
    const second = isOpening ? `skill:${roll.skills[0]}` : (escape ?? defence);
    const actions = barred.includes("body")
      ? ["skill:dodge"]
      : barred.includes("attack")
        ? [second]
        : [isUser ? attack : sword, second];
    const chips = { action2: actions[1] ?? "", [`technique-${step.id}`]: isReady && (fights || isOpening) };
    return { isReady, action: actions[0], chips };
  }

  async function play(seed) {
    const random = seededRandom(seed);
    const drafts = { user: JSON.parse(start), twin: JSON.parse(start) };
    const apply = (changes) =>
      changes
        .filter(({ kind }) => kind.accepts(actor))
        .forEach((change) => change.kind.apply(drafts[change.actor], change.args, actor));
    const target = isAimedAtFoe ? "twin" : "user";
    if (roll.during === "flaring") drafts.user.sustained.anima = true;
    if (duration === "scene") drafts.user.sustained[step.id] = true;

    for (let round = 0; round < LONGEST && Object.values(drafts).every(isStanding); round++) {
      if (roll.use === "none" && choiceOf(drafts.user, true, round).isReady && round > 0) {
        const source = techniqueSource(techniqueOf(actor.system, step), actor.system.essence);
        apply(
          resultChanges(
            "use",
            carriedFrom([source], actor, [], () => true),
            "user",
            [target],
          ),
        );
        drafts.user.motes.value -= step.motes;
        if (roll.once) drafts.user.sustained[`spent-${step.id}`] = true;
      }
      const moves = [];
      for (const [fighter, foe] of [
        ["user", "twin"],
        ["twin", "user"],
      ]) {
        const { action, chips } = choiceOf(drafts[fighter], fighter === "user", round);
        const { data: card, dice } = await planOf(drafts[fighter], action, chips);
        apply(costsOf(fighter, card.price));
        const faces = Array.from({ length: dice }, () => 1 + Math.floor(random() * 10));
        for (const { set, deed, index } of readRoll({ data: card, faces: [faces] }).turns)
          if (set)
            moves.push({ ...deed, set, fighter, id: `${fighter}-${index}`, threshold: 2, targets: [foe] });
      }
      const bodies = { user: worthyBodyOf(actor, drafts.user), twin: worthyBodyOf(actor, drafts.twin) };
      for (const { move, fate, blows } of resolveRound(bodies, moves)) {
        if (fate !== "acts") continue;
        apply(blows.map((blow) => hit.on(blow.target, blow.hit)));
        apply([
          ...boonChanges(move.id, move.boons, [target]),
          ...resultChanges(move.id, move.effects, move.fighter, [target]),
        ]);
        const { ends } = MANEUVERS[move.maneuver];
        if (ends) drafts[move.fighter].plights[ends] = false;
      }
      apply([wearOn.on("user"), wearOn.on("twin")]);
    }
    return (1 + Number(isStanding(drafts.user)) - Number(isStanding(drafts.twin))) / 2;
  }

  return play;
}
