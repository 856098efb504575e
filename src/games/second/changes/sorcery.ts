/** The life of a spell: shaped, held through pain, and landed, lost or broken. */
import { dayOf } from "../../../common/calendar/rules/days.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { levelsLost } from "../../../common/demons/rules/wounds.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { ARTS } from "../rules/sorcery.ts";
import { release } from "../rules/spending.ts";
import { exaltChange } from "./exalt-change.ts";
import { wound } from "./paying.ts";

/** The levels lost since the caster began to shape, or last kept their hold. */
export const distractionOf = ({ shaping, wounds }: Pick<ExaltData, "shaping" | "wounds">): number =>
  shaping.spell ? Math.max(0, levelsLost(wounds) - shaping.wounds) : 0;

function requireShaping({ shaping }: ExaltData, id: string, actor: Exalt): void {
  if (!id || shaping.spell !== id) throw refusal("EH.Sorcery.Error.NotShaping", { name: nameOf(actor) });
}

const stopShaping = (draft: ExaltData) =>
  void (draft.shaping = { spell: "", name: "", circle: 0, battle: "", lands: 0, wounds: 0 });

export const shapeSpell = exaltChange({
  id: "second.shapeSpell",
  args: { spell: "", name: "", circle: countArg(1), battle: "", lands: 0 },
  describe: ({ lands }) => say("EH.Sorcery.Shapes", { tick: lands }),
  apply(draft, shaping, actor) {
    if (draft.shaping.spell && draft.shaping.battle === shaping.battle)
      throw refusal("EH.Sorcery.Error.Shaping", { name: nameOf(actor), spell: draft.shaping.name });
    draft.shaping = { ...shaping, wounds: levelsLost(draft.wounds) };
  },
  offers: ({ spell, battle, lands }, { system: { shaping } }) =>
    shaping.spell === spell && shaping.battle === battle && shaping.lands === lands
      ? [{ label: say("EH.Sorcery.Unleash"), action: "unleash" }]
      : [],
});

export const landSpell = exaltChange({
  id: "second.landSpell",
  args: { spell: "" },
  describe: () => say("EH.Sorcery.Lands"),
  apply(draft, { spell }, actor) {
    requireShaping(draft, spell, actor);
    if (distractionOf(draft)) throw refusal("EH.Sorcery.Error.Distracted", { name: nameOf(actor) });
    stopShaping(draft);
  },
});

/** A lasting spell is listed with the sustained Charms, though it commits no motes. */
export const sustainSpell = exaltChange({
  id: "second.sustainSpell",
  args: { spell: "", name: "" },
  describe: ({ name }) => say("EH.Sorcery.Lasts", { name }),
  apply: (draft, { spell, name }) => void (draft.sustained[spell] = { name, personal: 0, peripheral: 0 }),
});

/** Ends a spell, whether it is being shaped or lasts. Its price is not returned. */
export const loseSpell = exaltChange({
  id: "second.loseSpell",
  args: { spell: "", name: "" },
  describe: ({ name }) => say("EH.Sorcery.Loses", { name }),
  apply: (draft, { spell }) => (draft.shaping.spell === spell ? stopShaping(draft) : release(draft, spell)),
});

/** The roll fills in `successes`, which is 0 on a failure, and `isBotched`. */
export const concentrate = exaltChange({
  id: "second.concentrate",
  args: { spell: "", name: "", circle: countArg(1), successes: 0, isBotched: false },
  describe({ name, circle, successes, isBotched }) {
    if (isBotched) return say("EH.Sorcery.Recoils", { name, levels: circle });
    return say(successes ? "EH.Sorcery.Holds" : "EH.Sorcery.Loses", { name });
  },
  apply(draft, { spell, circle, successes, isBotched }, actor) {
    requireShaping(draft, spell, actor);
    if (successes) draft.shaping.wounds = levelsLost(draft.wounds);
    else stopShaping(draft);
    if (isBotched) wound(draft, actor, circle, "lethal");
  },
});

export const wardOffSpells = exaltChange({
  id: "second.wardOffSpells",
  args: { art: oneOfArg(ARTS), circle: countArg(1), battle: "", until: 0 },
  describe: ({ until }) => say("EH.Sorcery.Wards", { tick: until }),
  apply: (draft, ward) => void (draft.spellWard = ward),
});

export const barBanishing = exaltChange({
  id: "second.barBanishing",
  args: { key: "", name: "", until: 0 },
  describe: ({ name, until }) => say("EH.Sorcery.Barred", { name, day: dayOf(until) }),
  apply: (draft, { key, until }) => void (draft.barred[key] = until),
});

export const sorceryChanges = [
  shapeSpell,
  landSpell,
  sustainSpell,
  loseSpell,
  concentrate,
  wardOffSpells,
  barBanishing,
];
