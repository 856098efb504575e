import { committedMotes } from "../../../common/gear/models/carried.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { say, signed } from "../../../documents/language.ts";
import { bestOf, defencesOf, protectionOf } from "../combat/defences.ts";
import type { Exalt } from "../models/exalt.ts";
import { FORMULAS, topSum, type Pool } from "../rules/motes.ts";

/** For `games/second/sheets/figures`: the DVs, MDVs, soaks and Hardness, each with its working. */
export function figuresOf(actor: Exalt) {
  const { physical, mental } = defencesOf(actor);
  const stands = [...Map.groupBy([...physical, ...mental], ({ id }) => id).values()].map(bestOf);
  const soaks = DAMAGE_KINDS.map((kind) => {
    const { figures, soakWhy } = protectionOf(actor, kind);
    return { id: kind, value: figures.naturalSoak + figures.armourSoak, why: soakWhy };
  });
  const { figures, hardnessWhy } = protectionOf(actor, "lethal");
  return [...stands, ...soaks, { id: "hardness", value: figures.hardness, why: hardnessWhy }].map(
    ({ id, value, why }) => ({
      id,
      value,
      label: say(`EH.Second.Play.Figure.${id}`),
      termKey: stands.some((stand) => stand.id === id)
        ? `EH.Term.second.figure.${id}`
        : `EH.Term.pools.${id}`,
      why: why.length ? why : [say("EH.Holdings.None")],
    }),
  );
}

export function whyPool(actor: Exalt, pool: Pool): string[] {
  const { system } = actor;
  const [perEssence, perWillpower, perVirtue = 0, counted = 0] = FORMULAS[system.kind][pool];
  const ratings = VIRTUES.map((virtue) => system.virtue(virtue));
  const sustained = Object.values(system.sustained).filter((held) => held[pool]);
  const attuned = sustained.reduce((left, held) => left - held[pool], system.pools[pool].committed);
  const terms = {
    essence: [perEssence, system.essence],
    willpower: [perWillpower, system.willpower.rating],
    virtues: [perVirtue, topSum(ratings, counted)],
  };
  return [
    ...Object.entries(terms).flatMap(([term, [times = 0, rating = 0]]) =>
      times ? say(`EH.Second.Motes.From.${term}`, { times, rating, counted, motes: times * rating }) : [],
    ),
    ...(system.added(pool) ? [say("EH.Second.Motes.Added", { amount: signed(system.added(pool)) })] : []),
    ...(attuned ? [say("EH.Second.Motes.Attuned", { motes: attuned, total: committedMotes(actor) })] : []),
    ...sustained.map((held) => say("EH.Second.Motes.Sustaining", { name: held.name, motes: held[pool] })),
  ];
}
