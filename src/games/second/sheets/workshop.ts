/** Chooses something to craft, and says what it will take. */
import template from "#templates/games/second/sheets/workshop.hbs";
import { durationText } from "../../../common/calendar/words.ts";
import { Artifact } from "../../../common/gear/models/artifact.ts";
import { Armour, Weapon } from "../../../common/gear/models/gear.ts";
import { artifactIn, weaponIn, type GearItem } from "../../../common/gear/models/held.ts";
import { FORMS } from "../../../common/gear/rules/materials.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { announce } from "../../../rolls/notice.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { beginCraft } from "../changes/crafting.ts";
import { CRAFT_IMG } from "../changes/labours.ts";
import type { Exalt } from "../models/exalt.ts";
import { craftPool } from "../rolling/tasks.ts";
import { abilityKey } from "../rolling/weapons.ts";
import { ARTIFACT_ABILITIES, craftTerms, HIGHEST_WORTH } from "../rules/crafting.ts";
import { traitName } from "../words.ts";

const OWN_DESIGN = "own";

async function shelves(): Promise<Record<string, GearItem[]>> {
  const weapons = await catalogue("weapon", Weapon);
  return {
    weapon: weapons.filter((item) => !weaponIn(item)?.tags.natural),
    armour: await catalogue("armour", Armour),
    artifact: await catalogue("artifact", Artifact),
  };
}

/** Plain gear is as hard to make as the dearer of its form and its material. */
function worthOf({ system }: GearItem): number {
  const worth =
    system instanceof Artifact ? system.rating : Math.max(system.resources, system.material.resources);
  return Math.min(HIGHEST_WORTH, Math.max(1, worth));
}

async function orderOn({ subject: actor, state }: Page<Exalt>) {
  const stock = await shelves();
  const patterns = Object.values(stock).flat();
  const item =
    state.pattern === OWN_DESIGN
      ? undefined
      : (patterns.find(({ uuid }) => uuid === state.pattern) ?? patterns[0]);
  const design = {
    name: state.name?.trim() || item?.name || say("TYPES.Item.artifact"),
    pattern: item?.uuid ?? "",
    form: FORMS.find((form) => form === state.form) ?? FORMS[0],
    isArtifact: !item || Boolean(artifactIn(item)),
    worth: item ? worthOf(item) : Number(state.rating ?? 1),
    isLarge: Boolean(state.isLarge),
  };
  const terms = craftTerms(design);
  const named = (state.ingredients ?? "").split("\n").flatMap((line) => line.trim() || []);
  const ingredients = design.isArtifact ? named : [];
  const weak = ARTIFACT_ABILITIES.filter((name) => actor.system.ability(name) < terms.minimum);
  const names = listed([...new Set(weak.map((name) => traitName(abilityKey(actor, name))))]);
  const lacks = [
    weak.length > 0 && refusal("EH.Second.Craft.NeedsAbilities", { names, minimum: terms.minimum }),
    ingredients.length < terms.ingredients &&
      refusal("EH.Second.Craft.NeedsIngredients", { count: terms.ingredients }),
  ].filter((lack) => lack !== false);
  return { stock, item, design: { ...design, ingredients }, terms, lacks };
}

const view: View<Exalt> = {
  async render(page) {
    const { subject: actor, state } = page;
    const { stock, item, design, terms, lacks } = await orderOn(page);
    const { label, dice } = craftPool(actor);
    return template({
      ...design,
      ...terms,
      accent: actor.system.accent,
      chosen: item?.uuid ?? OWN_DESIGN,
      isOwn: !item,
      shelves: Object.entries(stock).map(([type, items]) => ({
        label: say(`TYPES.Item.${type}`),
        options: items.map(({ uuid, name }) => ({ id: uuid, label: name })),
      })),
      forms: optionsOf(FORMS, "EH.Gear.Form"),
      highest: HIGHEST_WORTH,
      typedName: state.name,
      typedIngredients: state.ingredients,
      pool: { label, dice },
      time: durationText(terms.days),
      lacks: lacks.map(({ message }) => message),
      isGM: game.user.isGM,
      isBarred: lacks.length > 0 && !game.user.isGM,
    });
  },

  actions: {
    async begin(page) {
      const { item, design, lacks } = await orderOn(page);
      if (lacks[0] && !game.user.isGM) throw lacks[0];
      // One id for the window, so that a double click begins one piece.
      const id = (page.state.id ??= foundry.utils.randomID());
      await announce(page.subject, {
        title: design.name,
        img: item?.img ?? CRAFT_IMG,
        lines: design.ingredients,
        changes: [beginCraft.on(page.subject.uuid, { ...design, id })],
      });
      page.close();
    },
  },
};

export const openWorkshop = (actor: Exalt): Promise<void> =>
  openWindow({
    id: `second-workshop-${actor.uuid}`,
    title: say("EH.Second.Craft.Workshop", { name: actor.name }),
    size: { width: 560, height: 470 },
    subject: actor,
    view,
  });
