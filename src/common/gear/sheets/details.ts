/** A piece of gear in play, the same on its own sheet and in its bearer's panel. */
import { factLine, listed, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { enrich, paragraph } from "../../../ui/rich-text.ts";
import { isHolder, type HoldingActor } from "../../holder/models/state.ts";
import { AS_WRITTEN, type Treatment } from "../../holder/rules/bearer.ts";
import { Artifact } from "../models/artifact.ts";
import { artifactIn, gearOf, powersIn, type GearItem } from "../models/held.ts";
import { needsAttunement } from "../rules/gear.ts";
import { isUsable, inForce, reservoirSize, stoneRespiration } from "../rules/powers.ts";
import { effectText, exaltNames, quirkText, testText } from "../words.ts";
import { lineTable, weaponTags } from "./figures.ts";

export function holderOf(item: GearItem): HoldingActor | undefined {
  const actor = item.actor as GameActor | null;
  return isHolder(actor) ? actor : undefined;
}

export const treatmentOf = (holder: HoldingActor | undefined): Treatment =>
  holder?.system.bearer.treatment ?? AS_WRITTEN;

type Power = ReturnType<typeof powersIn>[number];

export const powerLines = (power: Power, holder: GameActor | undefined): string[] => [
  ...("test" in power ? testText(power.test, holder) : []),
  ...power.effects.map((effect) => effectText(effect, holder)),
];

/** A power's own text is plain, and a hearthstone's is rich. */
export const powerText = (power: Power): string =>
  "test" in power ? paragraph(power.description) : power.description;

export const charmFacts = (charm: Artifact["charms"][string]) =>
  [
    {
      label: say("EH.Gear.Charm.Cost"),
      text: say(charm.willpower ? "EH.Gear.Charm.BothCosts" : "EH.Gear.Charm.MoteCost", {
        motes: charm.motes,
        willpower: charm.willpower,
      }),
    },
    ...(["minimums", "type", "keywords", "duration", "prerequisites"] as const).map((key) => ({
      label: say(`EH.Gear.Charm.Field.${key}`),
      text: charm[key],
    })),
  ].filter(({ text }) => text);

function notesOf(item: GearItem) {
  const { system } = item;
  const artifact = artifactIn(item);
  const stones = Object.values(artifact?.stones ?? {});
  const isAttunable = needsAttunement(gearOf(item));
  const resources = system instanceof Artifact ? 0 : Math.max(system.resources, system.material.resources);
  const only = [exaltNames(artifact?.exalts ?? []), listed(artifact?.castes ?? [])]
    .filter(Boolean)
    .join(", ");
  const attunement = factLine(
    say(artifact?.personal ? "EH.Gear.PersonalMotes" : "EH.Gear.Motes", { motes: system.motes }),
    only && say("EH.Gear.Only", { only }),
  );
  const hasBonus = system.material.tier === "magical" && artifact?.form !== "wonder";
  const reservoir =
    artifact?.reservoir.motes &&
    say("EH.Gear.ReservoirHolds", {
      motes: reservoirSize(artifact.reservoir, stones),
      exchange: artifact.reservoir.exchange,
    });
  return [
    { label: say("EH.Gear.Tags"), text: weaponTags(item).join(", ") },
    { label: say("EH.Gear.Attunement"), text: isAttunable && attunement },
    { label: say("EH.Gear.Material.Kin"), text: hasBonus && exaltNames(system.material.kin) },
    { label: say("EH.Gear.Material.Quirk"), text: quirkText(system.material.quirk) },
    { label: say("EH.Gear.Resources"), text: !isAttunable && resources },
    { label: say("EH.Gear.Reservoir"), text: reservoir },
    {
      label: say("EH.Gear.Hearthstones"),
      text: stones.length && say("EH.Gear.Respiration", { motes: stoneRespiration(stones) }),
    },
  ].filter(({ text }) => text);
}

async function artifactContext(artifact: Artifact, holder: HoldingActor | undefined) {
  const { usesGearFigures } = treatmentOf(holder);
  const attuned = artifact.bond !== "none";
  const powers = powersIn(artifact).map(async (power) => ({
    ...power,
    isStone: !("test" in power),
    html: await enrich(powerText(power), artifact.parent),
    lines: usesGearFigures ? powerLines(power, holder) : [],
    modeName: power.mode !== "constant" && say(`EH.Gear.Mode.${power.mode}`),
    isAsleep: !!holder && usesGearFigures && !isUsable(power, attuned),
    isOn: !!holder && power.mode === "switched" && artifact.equipped && inForce(power, attuned),
    mayWithhold: game.user.isGM && "test" in power,
  }));
  const charms = Object.entries(artifact.charms).map(([id, charm]) => ({
    ...charm,
    path: `charms.${id}`,
    facts: charmFacts(charm),
    isAsleep: !!holder && (!attuned || charm.withheld),
    mayWithhold: game.user.isGM,
    mayLearn: !!holder && charm.perfect !== "",
  }));
  const all = await Promise.all(powers);
  const stones = all.filter(({ isStone }) => isStone);
  return {
    powers: all.filter(({ isStone }) => !isStone),
    charms: usesGearFigures ? charms : [],
    stones,
    emptySockets: Array.from({ length: Math.max(0, artifact.sockets - stones.length) }, (_, index) => index),
    // The qualities restate the figures in words, so a game that uses the figures leaves them out.
    qualities: holder && usesGearFigures ? [] : artifact.qualities,
    gm: game.user.isGM && {
      secrets: artifact.secrets,
      withheld: artifact.withheld,
      reservoir: artifact.reservoir,
      hasLine: artifact.form !== "wonder" && usesGearFigures,
    },
  };
}

/** For `common/gear/details`. A game that only describes artifacts shows their legendary qualities alone. */
export async function detailsOf(item: GearItem) {
  const holder = holderOf(item);
  const artifact = artifactIn(item);
  const { attunesGear, usesGearFigures } = treatmentOf(holder);
  const context = artifact && (await artifactContext(artifact, holder));
  if (!attunesGear) return { qualities: context?.qualities, gm: context?.gm };
  return {
    ...context,
    ...(usesGearFigures && { table: lineTable(item, holder?.system.bearer.exalt), notes: notesOf(item) }),
  };
}

export function gearFacts(item: GearItem): string {
  const form = artifactIn(item)?.form;
  return factLine(
    item.system.material.name,
    form ? say(`EH.Gear.Form.${form}`) : say<string>(`TYPES.Item.${item.type}`),
  );
}
