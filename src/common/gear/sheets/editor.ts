/** The edit mode of weapons, armour and artifacts. */
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type GameItem } from "../../../documents/models.ts";
import { optionsOf, tabsOf } from "../../../ui/context.ts";
import type { Option, Page } from "../../../ui/view.ts";
import { VIRTUES } from "../../principles/rules/principles.ts";
import type { Artifact } from "../models/artifact.ts";
import { Hearthstone, Material } from "../models/gear.ts";
import { armourIn, artifactIn, emptySockets, weaponIn, type GearItem } from "../models/held.ts";
import { ARMOUR_FIGURES, HARMS, WEAPON_FIGURES, WEAPON_TAGS, WEIGHTS } from "../rules/lines.ts";
import { FORMS } from "../rules/materials.ts";
import { MAX_SOCKETS, PERFECTS } from "../rules/powers.ts";
import { KEPT_MATERIAL } from "./crafting.ts";
import { effectFields, exaltOptions, modeOptions, traitOptions } from "./effect-fields.ts";
import { figureFields } from "./figures.ts";

const TABS = ["about", "figures", "powers", "charms"];
const CHARM_TEXTS = ["minimums", "type", "keywords", "duration", "prerequisites"] as const;

const asOptions = (items: GameItem[]): Option[] => items.map(({ uuid, name }) => ({ id: uuid, label: name }));

// Reading compendia asks the server, which is too slow for every redraw.
const stocks = new WeakMap<object, Promise<Option[][]>>();

async function partChoices(page: Page<GearItem>) {
  const read = async () =>
    (await Promise.all([catalogue("material", Material), catalogue("hearthstone", Hearthstone)])).map(
      asOptions,
    );
  if (!stocks.has(page)) stocks.set(page, read());
  const [materials = [], stones = []] = (await stocks.get(page)) ?? [];
  const { actor, system } = page.subject;
  const { name } = system.material;
  // The thing keeps its own copy of its material, which may since have been renamed or deleted.
  const current = name ? [{ id: KEPT_MATERIAL, label: name }] : [];
  return {
    materials: [...current, ...materials],
    materialId: current[0]?.id ?? "",
    stones: actor ? asOptions(itemsOf(actor as GameActor, Hearthstone)) : stones,
  };
}

/** The journal entries of packs, which stay on the server until someone who may open them does. */
function secretOptions(current: string): Option[] {
  const packed = game.packs
    .filter((pack) => pack.documentName === "JournalEntry")
    .flatMap((pack) => pack.index.map(({ uuid, name }) => ({ id: uuid, label: `${pack.title}: ${name}` })));
  if (!current || packed.some(({ id }) => id === current)) return packed;
  const entry = foundry.utils.fromUuidSync(current, { strict: false }) as { name?: string } | null;
  return [{ id: current, label: entry?.name ?? say("EH.Gear.Edit.SecretsGone") }, ...packed];
}

function lineFields(item: GearItem) {
  const weapon = weaponIn(item);
  const part = weapon ?? armourIn(item);
  if (!part) return undefined;
  const path = weapon ? "system.weapon" : "system.armour";
  const upgrade = say(artifactIn(item) ? "EH.Gear.Edit.WhenAttuned" : "EH.Gear.Edit.WhenRare");
  return {
    path,
    weight: part.weight,
    weights: optionsOf(WEIGHTS, "EH.Gear.Weight"),
    weapon: weapon && {
      ...weapon,
      harms: optionsOf(HARMS, "EH.Gear.Harm"),
      tags: WEAPON_TAGS.map((tag) => ({
        label: say(`EH.Gear.Tag.${tag}`),
        field: `${path}.tags.${tag}`,
        value: weapon.tags[tag],
      })),
    },
    figures: figureFields(weapon ? WEAPON_FIGURES : ARMOUR_FIGURES, [
      { label: say("EH.Gear.Edit.Line"), path: `${path}.line`, line: part.line },
      { label: upgrade, path: `${path}.upgrade`, line: part.upgrade },
    ]),
  };
}

function artifactFields(artifact: Artifact) {
  const options = {
    modes: modeOptions(),
    traits: traitOptions(),
    virtues: optionsOf(VIRTUES, "EH.Principle.Virtue"),
  };
  return {
    forms: optionsOf(FORMS, "EH.Gear.Form"),
    exalts: exaltOptions(artifact.exalts),
    secrets: game.user.isGM && secretOptions(artifact.secrets),
    mostSockets: MAX_SOCKETS,
    setStones: Object.entries(artifact.stones).map(([id, { name }]) => ({ id, name })),
    newPower: JSON.stringify({ name: say("EH.Gear.Edit.NewPower") }),
    newCharm: JSON.stringify({ name: say("EH.Gear.Edit.NewCharm") }),
    powers: Object.entries(artifact.powers).map(([id, power]) => {
      const path = `system.powers.${id}`;
      return { ...power, ...options, path, effectFields: effectFields(`${path}.effects`, power.effects) };
    }),
    charms: Object.entries(artifact.charms).map(([id, charm]) => ({
      ...charm,
      path: `system.charms.${id}`,
      perfects: optionsOf(PERFECTS, "EH.Gear.Charm.Perfects"),
      amountLabel: charm.perfect && say(`EH.Gear.Charm.Amount.${charm.perfect}`),
      texts: CHARM_TEXTS.map((key) => ({
        label: say(`EH.Gear.Charm.Field.${key}`),
        field: `system.charms.${id}.${key}`,
        value: charm[key],
      })),
    })),
  };
}

export async function editorOf(page: Page<GearItem>) {
  const artifact = artifactIn(page.subject);
  return {
    ...(await partChoices(page)),
    ...(artifact && { ...artifactFields(artifact), ...tabsOf(page, TABS, "EH.Gear.Tab") }),
    hasRoom: emptySockets(page.subject) > 0,
    lineFields: lineFields(page.subject),
  };
}
