/** The sheet of every item of this game. */
import exaltationTemplate from "#templates/games/reincarnated/sheets/items/exaltation.hbs";
import gearTemplate from "#templates/games/reincarnated/sheets/items/gear.hbs";
import meritTemplate from "#templates/games/reincarnated/sheets/items/merit.hbs";
import powerTemplate from "#templates/games/reincarnated/sheets/items/power.hbs";
import template from "#templates/games/reincarnated/sheets/items/sheet.hbs";
import { accentOptions } from "../../../common/accents.ts";
import { riteContext } from "../../../common/summoning/words.ts";
import { refusal } from "../../../documents/language.ts";
import { has, type GameItem, type ItemWith } from "../../../documents/models.ts";
import { cleaned, draftOf } from "../../../documents/writes.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import { editChecks } from "../../../ui/field-edits.ts";
import type { View } from "../../../ui/view.ts";
import { gearFields } from "../advancement/gear.ts";
import { traitName } from "../models/character.ts";
import { CASTE_COST } from "../models/held-powers.ts";
import { ExaltationItem, GearItem, MeritItem, PowerItem } from "../models/items.ts";
import * as lists from "../rules/constants.ts";
import { addedFault, fitNewEffects } from "../rules/effect-edits.ts";
import type { PowerUse } from "../rules/effects.ts";
import { STANDARD_ABILITIES } from "../rules/traits.ts";
import { gearFacts, meritRange, powerBlock, powerFacts, powerKind } from "../words.ts";
import { renderUseEditor } from "./power-editor.ts";

const powerLists = () => ({
  sources: optionsOf(lists.SOURCES, "EH.Reincarnated.Source"),
  tiers: optionsOf(lists.TIERS, "EH.Reincarnated.Tier"),
});

const abilityList = ({ uuid }: GameItem) => ({
  listId: `abilities-${uuid}`,
  abilityNames: Object.keys(STANDARD_ABILITIES).map(traitName),
});

const castesOf = (item: ItemWith<ExaltationItem>, editing: boolean) =>
  item.system.toObject().castes.map((caste, row) => ({
    ...caste,
    powers: caste.powers.map((power, index) => {
      const path = `system.castes.${row}.powers.${index}`;
      const facts = powerFacts({ ...power, cost: CASTE_COST, description: "" });
      return {
        ...power,
        path,
        facts,
        use: editing && renderUseEditor(power, path, abilityList(item).listId),
      };
    }),
  }));

function partsOf(
  item: GameItem,
  editing: boolean,
): { subtitle?: string; block?: { label: string; text: string }[]; form?: string | false } {
  if (has(item, PowerItem)) {
    const { system } = item;
    return {
      subtitle: powerKind(system),
      block: editing ? [] : powerBlock(system),
      form:
        editing &&
        powerTemplate({
          ...system.toObject(),
          ...powerLists(),
          rite: riteContext(system),
          ...abilityList(item),
          use: renderUseEditor(system.toObject(), "system", abilityList(item).listId),
        }),
    };
  }
  if (has(item, MeritItem)) {
    const options = optionsOf(lists.UNLOCKS, "EH.Reincarnated.Unlock");
    return {
      subtitle: meritRange(item.system),
      form: editing && meritTemplate({ ...item.system.toObject(), options }),
    };
  }
  if (has(item, GearItem)) {
    const forms = optionsOf(lists.GEAR_FORMS, "EH.Reincarnated.Form");
    return {
      subtitle: gearFacts(item.system),
      form: editing && gearTemplate({ ...gearFields(item.system), forms }),
    };
  }
  if (!has(item, ExaltationItem)) return {};
  const form = exaltationTemplate({
    ...item.system.toObject(),
    ...abilityList(item),
    castes: castesOf(item, editing),
    editing,
    accents: accentOptions(),
    paces: optionsOf(lists.PACES, "EH.Reincarnated.Pace"),
    grants: optionsOf(lists.GRANTS, "EH.Reincarnated.Grant"),
  });
  return { subtitle: item.system.summary, form };
}

/** A Power's own settings, or those of every caste's power in an Exaltation. */
function usesIn(data: Partial<PowerUse> & { castes?: { powers: PowerUse[] }[] }): PowerUse[] {
  if (data.castes) return data.castes.flatMap(({ powers }) => powers);
  return data.activation ? [data as PowerUse] : [];
}

/** Refuses an edit that would leave an effect unable to happen. */
function checkEdit(item: GameItem, draft: object): void {
  const [before, after] = [usesIn(draftOf(item)), usesIn(Object.assign(draft, cleaned(item, draft)))];
  // A power that is added has no effects yet, and one that is removed moves the rest.
  if (before.length !== after.length) return;
  const fillers = { words: item.name, ability: abilityList(item).abilityNames[0] ?? "" };
  for (const [index, use] of after.entries()) {
    const old = before[index] ?? use;
    fitNewEffects(old, use, fillers);
    const fault = addedFault(old, use);
    if (fault) throw refusal(`EH.Reincarnated.Editor.Fault.${fault}`);
  }
}

export default {
  async render(page) {
    editChecks.set(page, (draft) => checkEdit(page.subject, draft));
    const { description = "" } = page.subject.system as { description?: string };
    return template({
      ...sheetContext(page),
      ...partsOf(page.subject, page.editing),
      about: await richField(page, "system.description", description),
    });
  },
} satisfies View<GameItem>;
