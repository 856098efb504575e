import template from "#templates/games/second/sheets/items/spell.hbs";
import { SCOPES } from "../../../../common/pools/rules/effects.ts";
import { consequencesOf, shortDamage, testText } from "../../../../common/second-combat/words.ts";
import { riteContext } from "../../../../common/summoning/words.ts";
import { say } from "../../../../documents/language.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { View } from "../../../../ui/view.ts";
import { effectLine } from "../../models/effect-words.ts";
import type { Spell } from "../../models/items.ts";
import type { CharmEffectKind } from "../../rules/charm-effects.ts";
import { ARTS, SPELL_USES } from "../../rules/sorcery.ts";
import { circleName, spellNotes } from "../../words.ts";
import { effectRows } from "./charm-effects.ts";
import { costedContext } from "./context.ts";

/** Those that a spell's attack, or a spell that lasts, carries out. */
const SPELL_EFFECTS: CharmEffectKind[] = [
  ...([
    "dice",
    "success",
    "ease",
    "damage",
    "doubling",
    "unsoakable",
    "piercing",
    "targetDv",
    "certain",
  ] as const),
  ...(["touch", "targetMdv", "resistCost", "dodge", "parry", "soak", "hardness", "mdv"] as const),
];

/** What the system does with a spell by itself. */
export function spellWorkings({ use, harm, trial, radius, effects, summons, banishes }: Spell): string[] {
  const failure = consequencesOf({ ...trial, levels: harm.amount, kind: harm.kind });
  return [
    use === "attack" && say("EH.Sorcery.Attacks", { damage: shortDamage(harm.amount, harm.kind) }),
    ...(use === "trial" ? [testText({ ...trial, willpower: 0 }), ...failure] : []),
    (use === "attack" || use === "trial") && radius > 0 && say("EH.Sorcery.Radius", { yards: radius }),
    use === "counter" && say("EH.Sorcery.Use.counter"),
    !use && summons && `${say("EH.Summoning.SummonsLabel")}: ${say(`EH.Summoning.Summons.${summons}`)}`,
    !use && banishes && say("EH.Summoning.Banishes"),
    ...effects.map((effect) => effectLine(effect, "occult")),
  ].flatMap((line) => line || []);
}

export default {
  async render(page) {
    const { system } = page.subject;
    return template({
      ...(await costedContext(page)),
      subtitle: circleName(system),
      notes: spellNotes(system),
      workings: spellWorkings(system),
      arts: optionsOf(ARTS, "EH.Sorcery.Art"),
      uses: optionsOf(SPELL_USES, "EH.Sorcery.Use"),
      scopes: optionsOf(SCOPES, "EH.Sorcery.Scope"),
      harms: system.use === "attack" || system.use === "trial",
      isTrial: system.use === "trial",
      rite: riteContext(system),
      effects: effectRows(system.toObject().effects, SPELL_EFFECTS),
    });
  },
} satisfies View<ItemWith<Spell>>;
