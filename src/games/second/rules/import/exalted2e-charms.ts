/** Reads the Charms, knacks and spells of the Foundry system exalted2e. */
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { guessEffects } from "../charm-effects.ts";
import { readCost, readKeywords, readType } from "../paste/fields.ts";
import type { Pasted, PastedCharm } from "../paste/parse-charms.ts";
import { kindOf, partsOf, traitOf } from "../paste/words.ts";
import type { Fields } from "./fields.ts";

const doubt = ({ problems }: Fields, name: string, kind: string, detail: string) =>
  problems.push({ key: `EH.Second.Import.Problem.${kind}`, data: { name, detail } });

function costOf(name: string, system: Fields) {
  const formula = system.text("cost.formula").slice(0, 500);
  const { cost, unread } = readCost(formula);
  if (unread) doubt(system, name, "cost", unread);
  if (formula) return cost;
  const levels = (["bashing", "lethal", "aggravated"] as const)
    .map((healthKind) => ({ health: system.count(`cost.${healthKind}Health`), healthKind }))
    .filter(({ health }) => health);
  const text = levels
    .slice(1)
    .map(({ health, healthKind }) => `${health}${healthKind.charAt(0)}hl`)
    .join(", ");
  if (text) doubt(system, name, "cost", text);
  const [motes, willpower, xp] = [
    system.count("cost.motes"),
    system.count("cost.willpower"),
    system.count("cost.xp"),
  ];
  return { ...cost, motes, willpower, xp, text, ...levels[0] };
}

/** One way of meeting a prerequisite, in the words that a pasted Charm would use. */
function needOf(option: Fields, own: string): string | undefined {
  const trait = spelledOut(traitOf(option.text("abilityKey")) ?? own);
  const count = option.count("minCount");
  const any = (one: string, many: string) =>
    ["Any", count > 1 && count, trait, count > 1 ? many : one].filter(Boolean).join(" ");
  const type = option.text("type") || "charm";
  if (type === "anyExcellency") return any("Excellency", "Excellencies");
  if (type === "anyCharmOfAbility") return any("Charm", "Charms");
  return (type === "charm" && option.text("charmName")) || undefined;
}

function needsOf(name: string, system: Fields, trait: string): string[] {
  const groups = system.rows("prereqGroups").flatMap((group) => {
    const options = group.rows("alternatives");
    const needs = options.map((option) => needOf(option, trait));
    if (!needs.includes(undefined)) return needs.join(" or ") || [];
    doubt(system, name, "need", options.map((option) => spelledOut(option.text("type"))).join(", "));
    return [];
  });
  return [
    ...groups,
    ...partsOf(system.text("prerequisites").slice(0, 2000)),
    ...system.texts("prerequisites"),
  ];
}

function charmOf(name: string, system: Fields, isKnack: boolean): PastedCharm {
  const duration = spelledOut(system.text("duration")).replace(/ \p{Lu}/gu, (word) => word.toLowerCase());
  const { timing, unread } = readType(
    spelledOut(system.text("charmType").slice(0, 200)),
    isKnack ? "Permanent" : duration,
  );
  const [filed, owner] = [system.text("ability"), system.text("exaltType")];
  const [trait = "", kind] = [traitOf(filed), isKnack ? "lunar" : kindOf(owner)];
  const otherMins = [!trait && spelledOut(filed), !kind && owner !== "martialArts" && spelledOut(owner)]
    .filter(Boolean)
    .join(", ");
  if (unread) doubt(system, name, "type", unread);
  if (otherMins) doubt(system, name, "mins", otherMins);
  // Every Charm there has a Speed and a DV penalty, which mean something only on one that is an action.
  const [speed = null, penalty] = [system.number("speed"), system.number("dvPenalty")];
  const isAction = timing.type === "simple";
  const steps = system
    .list("steps")
    .filter((step) => Number.isInteger(step))
    .map(Number);
  const ordinal = system.text("excellency");
  system.at("charmUid");
  return {
    ...{
      name,
      description: system.prose("description"),
      cost: costOf(name, system),
      duration,
      trait,
      otherMins,
    },
    minTrait: trait ? system.count("minAbility") : 0,
    minEssence: system.number("essence") === undefined ? 1 : system.count("essence"),
    kinds: kind ? [kind] : [],
    ...timing,
    step: Math.max(0, steps[0] ?? 0),
    typeNote: steps.length > 1 ? `also Step ${steps.slice(1).join(", ")}` : timing.typeNote,
    speed: isAction ? speed : null,
    dvPenalty: isAction && penalty !== undefined ? Math.abs(penalty) : null,
    keywords: readKeywords([...system.texts("keywords"), ...(isKnack ? ["Knack"] : [])].join(", ")),
    prerequisites: needsOf(name, system, trait),
    effects: guessEffects(ordinal ? `${ordinal.slice(0, 9)} Excellency` : name.slice(0, 200)),
  };
}

function spellOf(name: string, system: Fields): Pasted {
  const tradition = system.text("tradition") || "sorcery";
  if (tradition !== "sorcery" && tradition !== "necromancy")
    doubt(system, name, "art", spelledOut(tradition));
  return {
    ...{
      name,
      description: system.prose("description"),
      cost: costOf(name, system),
      target: system.text("target"),
    },
    duration: spelledOut(system.text("duration")),
    circle: Math.max(1, system.problems.rating("circle", system.number("circle") ?? 1, 3)),
    art: tradition === "necromancy" ? tradition : "sorcery",
  };
}

/** Undefined for an item of any other type. */
export function charmOrSpellOf(type: string, name: string, system: Fields): Pasted | undefined {
  if (type === "spell") return spellOf(name, system);
  return type === "charm" || type === "knack" ? charmOf(name, system, type === "knack") : undefined;
}
