import { publicText } from "../../../../common/export/prose.ts";
import { differences } from "../../../../common/text/rules/exact.ts";
import { Charm, type CharmItem } from "../../models/items.ts";
import { printCharm } from "../../rules/paste/print-charm.ts";

export default function charmText({ name, system }: CharmItem): string {
  const stored = system.toObject();
  const { cost, trait, minTrait, minEssence, kinds, otherMins, keywords, duration, prerequisites } = stored;
  const { type, step, speed, dvPenalty, typeNote, effects } = stored;
  return printCharm({
    // A field that is still at its default needs no mention.
    ...differences(stored, new Charm({}).toObject()),
    ...{ cost, trait, minTrait, minEssence, kinds, otherMins, keywords, duration, prerequisites },
    ...{ type, step, speed, dvPenalty, typeNote, effects },
    name,
    description: publicText(stored.description),
  });
}
