/** An Exalt or an NPC as sections of text, for Share or print. */
import type { Entry, Note, Profile } from "../../../common/export/rules/profile.ts";
import { entryOf, gauge, holdingSections, storySection } from "../../../common/export/sections.ts";
import { factLine, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { ActorWith, ItemWith } from "../../../documents/models.ts";
import { moveText, rollText } from "../advancement/move-text.ts";
import { isExalt, peersOf } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Move } from "../models/items.ts";
import { allTraits, curseOf, enlightenmentsOf } from "../models/legend.ts";
import type { WorldNpc } from "../models/npc.ts";
import { bondOf } from "../rules/intimacy.ts";
import { STATS } from "../rules/stats.ts";
import { harmName, modifierName, natureOf, statName, withCause } from "../words.ts";

const harmOf = ({ harm, capacity }: { harm: number; capacity: number }) =>
  gauge(say("EH.World.Harm.Label"), { value: harm, max: capacity });

function moveEntry({ name, system }: ItemWith<Move>): Entry {
  const { results, listed } = moveText(system, Boolean(system.stat));
  return {
    name,
    facts: rollText(system),
    paragraphs: [
      system.trigger,
      ...results.map(({ range, words }) => `${range}: ${words}`),
      ...listed.map((option) => `• ${option}`),
    ],
  };
}

function legendOf(exalt: Exalt): Note[] {
  const { moves, records } = exalt.system;
  const { excellency, curse, end } = curseOf(exalt);
  return [
    { label: say("EH.World.Excellency"), text: excellency },
    { label: say("EH.World.Curse.Label"), text: curse },
    { label: say("EH.World.Field.CurseEnd"), text: end },
    ...allTraits(exalt).map(({ label, answers }) => ({ label, text: answers.filter(Boolean).join("; ") })),
    ...Object.values(records).map(({ move, name, detail }) => ({
      label: moves.find(({ system }) => system.key === move)?.system.records ?? move,
      text: withCause(name, detail),
    })),
  ];
}

function exaltProfile(exalt: Exalt): Profile {
  const { system } = exalt;
  const { standard = [], own = [] } = Object.groupBy(system.moves, (move) =>
    move.system.isStandard ? "standard" : "own",
  );
  const bonds = peersOf(exalt).map((peer) => {
    const { mine, theirs } = bondOf(system.heart, peer.system.heart);
    return { label: nameOf(peer), text: mine + theirs ? say("EH.Export.Bond", { mine, theirs }) : "" };
  });
  const stats = STATS.map((stat) => ({ label: statName(stat), value: signed(system.currentStats[stat]) }));
  return {
    subtitle: natureOf(exalt),
    sections: [
      { heading: say("EH.World.Sheet.Tracks"), figures: [...stats, harmOf(system)] },
      { heading: say("EH.World.Tab.legend"), notes: legendOf(exalt) },
      { heading: say("EH.World.Intimacy.Label"), notes: bonds, paragraphs: [system.influence] },
      {
        heading: say("EH.World.Modifier.Heading"),
        paragraphs: Object.values(system.modifiers).map((modifier) =>
          withCause(modifierName(modifier), factLine(modifier.source, modifier.condition)),
        ),
      },
      { heading: say("EH.World.Pack.Moves"), entries: own.map(moveEntry) },
      {
        heading: say("EH.World.Move.Standard"),
        notes: standard.map((move) => ({ label: move.name, text: rollText(move.system) })),
      },
      {
        heading: say("EH.World.Tab.advances"),
        notes: [{ label: say("EH.World.Advance.Unspent"), text: String(system.unspentAdvances || "") }],
        entries: enlightenmentsOf(exalt).map(({ item, answers }) => entryOf(item, factLine(...answers))),
        paragraphs: Object.values(system.advances).flatMap((taken) =>
          taken.isEnlightenment ? [] : taken.label,
        ),
      },
      ...holdingSections(exalt),
      storySection(system.description),
    ],
  };
}

function npcProfile({ system }: ActorWith<WorldNpc>): Profile {
  return {
    subtitle: factLine(
      say(system.isAwakened ? "EH.World.Npc.Awakened" : "EH.World.Npc.Mortal"),
      system.concept,
    ),
    sections: [
      { heading: say("EH.Export.Figures"), figures: [harmOf(system)] },
      {
        heading: say("EH.World.Npc.Threats"),
        paragraphs: system.threats.map((threat) => withCause(threat.label, harmName(threat))),
      },
      storySection(system.description, [{ label: say("EH.World.Npc.Wants"), text: system.wants }]),
    ],
  };
}

export default (actor: Exalt | ActorWith<WorldNpc>): Profile =>
  isExalt(actor) ? exaltProfile(actor) : npcProfile(actor);
