import { say } from "../../documents/language.ts";
import type { ItemWith } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import type { Option } from "../../ui/view.ts";
import { armourOf } from "../gear/models/carried.ts";
import { isRollKind, isStandingKind } from "../gear/rules/powers.ts";
import { amountText } from "../holder/amounts.ts";
import type { HoldingActor } from "../holder/models/state.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { dropGuard } from "./changes.ts";
import { bonusesOf, stylesOf } from "./models/held.ts";
import type { Style } from "./models/style.ts";
import { byFit, likelyAbilities } from "./rules/fit.ts";
import { rankThatApplies, type Occasions } from "./rules/occasions.ts";
import { allowsArmour, guardBonuses, unlocked } from "./rules/style.ts";
import { bonusText } from "./words.ts";

export const STYLE_CHIP = "style";

/** A Style and the rank of one of its bonuses, or 0 for none, as the value of a chip. */
export const pickOf = (styleId: string, bonus = 0): string => `${styleId}:${bonus}`;

export function readPick(value: string): { style: string; bonus: number } {
  const [style = "", bonus = "0"] = value.split(":");
  return { style, bonus: Number(bonus) };
}

export function isBarred(actor: HoldingActor, { armourLimit }: Style): boolean {
  const armour = armourOf(actor);
  return !!armour && !allowsArmour(armourLimit, { weight: armour.weight, mobility: armour.line.mobility });
}

function offered(actor: HoldingActor, abilities = likelyAbilities(actor.inCombat)) {
  const styles = stylesOf(actor).map(({ id, name, system }) => ({
    id,
    name,
    abilities: system.abilities,
    rank: system.rank,
    bonuses: system.bonusList,
    isBarred: isBarred(actor, system),
  }));
  return byFit(
    styles.filter(({ rank }) => rank > 0),
    abilities,
  );
}

const marked = (name: string, barred: boolean) => (barred ? say("EH.Style.BarredName", { name }) : name);

function choiceOf(id: string, labels: "EH.Style.Chip" | "EH.Style.Guard", options: Option[]) {
  const none = { id: "", label: say("EH.Holdings.None") };
  return {
    id,
    label: say(`${labels}.Label`),
    hint: say(`${labels}.Hint`),
    does: say(`${labels}.Does`),
    group: "holdings" as const,
    value: "",
    options: [none, ...options],
  };
}

/** The Style for the next roll, and the Style to defend with. Choosing from a list keeps each to one. */
export function styleChips(actor: HoldingActor, abilities?: string[]): Chip[] {
  const styles = offered(actor, abilities);
  const optionsFor = (style: (typeof styles)[number], gain: string, takes: (kind: string) => boolean) => {
    const label = `${marked(style.name, style.isBarred)} ${gain}`.trim();
    const bonuses = unlocked(style.bonuses, style.rank).filter(({ kind }) => takes(kind));
    return [
      ...(gain ? [{ id: pickOf(style.id), label }] : []),
      ...bonuses.map((bonus) => ({
        id: pickOf(style.id, bonus.rank),
        label: `${label}, ${bonusText(bonus)}`,
      })),
    ];
  };
  const rolling = styles.flatMap((style) =>
    optionsFor(style, amountText("dice", style.rank), (kind) => !isStandingKind(kind)),
  );
  const guarding = styles.flatMap((style) => {
    const gains = guardBonuses(style, 0).map(({ kind, value }) => amountText(kind, value));
    return optionsFor(style, gains.join(", "), isStandingKind);
  });
  const { style, bonus } = actor.system.holdings.guard;
  const held = [pickOf(style, bonus), pickOf(style)].find((pick) => guarding.some(({ id }) => id === pick));
  const guard = {
    ...choiceOf("guard", "EH.Style.Guard", guarding),
    value: held ?? "",
    folded: true,
    action: "guardWith",
  };
  return [
    ...(rolling.length ? [choiceOf(STYLE_CHIP, "EH.Style.Chip", rolling)] : []),
    ...(guarding.length ? [guard] : []),
  ];
}

/** For games in which any Style is worth one bonus die. */
export function plainStyleChips(actor: HoldingActor, abilities?: string[]): Chip[] {
  const options = offered(actor, abilities).map((style) => ({
    id: pickOf(style.id),
    label: marked(style.name, style.isBarred),
  }));
  return options.length
    ? [
        {
          ...choiceOf(STYLE_CHIP, "EH.Style.Chip", options),
          does: amountText("dice", 1),
          hint: say("EH.Style.Chip.PlainHint"),
        },
      ]
    : [];
}

/** The armed Style, unless the roll is an attack and the Style helps with none. */
export function armedStyle(actor: HoldingActor, tray: Tray, isAttack: boolean): ItemWith<Style> | undefined {
  const { style: armed } = readPick(tray.choice(STYLE_CHIP));
  return stylesOf(actor).find(({ id, system }) => id === armed && !(isAttack && system.peaceful));
}

/** What the armed Style gives a pool: its rank in dice, and one bonus, picked or else called for by the `facts`. */
export function armedStyleBonuses(actor: HoldingActor, tray: Tray, isAttack: boolean, facts: Occasions = {}) {
  const style = armedStyle(actor, tray, isAttack);
  if (!style) return { bonuses: [], costs: [] };
  const { rank } = style.system;
  const offers = bonusesOf(style.system).filter(({ kind }) => !isStandingKind(kind));
  const picked = rankThatApplies(offers, readPick(tray.choice(STYLE_CHIP)).bonus, facts);
  const bonuses: PoolBonus[] = [
    { label: marked(style.name, isBarred(actor, style.system)), effect: { dice: rank } },
    ...offers
      .filter((bonus) => bonus.rank === picked && isRollKind(bonus.kind))
      .map(({ kind, value }) => ({
        label: say("EH.Style.BonusOf", { rank: picked }),
        effect: { [kind]: value },
      })),
  ];
  const guarded = stylesOf(actor).filter(
    ({ id }) => id === actor.system.holdings.guard.style && id !== style.id,
  );
  return {
    bonuses,
    costs: guarded.map(({ name }) => dropGuard.on(actor.uuid, { name }, { timing: "cost" })),
  };
}
