/** Where a source prints a total that this game's formulas do not give, the sheet is adjusted and the GM is told. */
import { say } from "../../../../documents/language.ts";
import type { Exalt } from "../../models/exalt.ts";
import { levelsOf, TIERS } from "../../rules/health.ts";
import { FIGURES, type Armour, type Character, type Figure } from "../../rules/import/character.ts";
import { POOLS } from "../../rules/motes.ts";
import { figuresOf } from "../figures.ts";
import type { Tell } from "./words.ts";

/** `actor` is the character without adjustments. `hide` is soak to add as armour, since soak has only one adjustment. */
export function adjustmentsFor(actor: Exalt, { printed, extra }: Character, tell: Tell) {
  const { system } = actor;
  const own = new Map(figuresOf(actor).map(({ id, value }) => [id, value]));
  const gap = (id: Figure) => (printed[id] ?? own.get(id) ?? 0) - (own.get(id) ?? 0);
  const gaps = Object.fromEntries(FIGURES.map((id) => [id, gap(id)])) as Record<Figure, number>;
  const mdv = printed.ignore === undefined ? gaps.retort : gaps.ignore;
  for (const id of FIGURES) {
    const terms = {
      label: say(`EH.Second.Play.Figure.${id}`),
      printed: printed[id] ?? 0,
      formula: own.get(id) ?? 0,
    };
    // The two MDVs share one adjustment.
    if (id === "retort" && printed.retort !== undefined && gaps.retort !== mdv)
      tell("differs", { ...terms, formula: Math.max(0, terms.formula + mdv) });
    else if (gaps[id]) tell("adjusted", terms);
  }
  const joinBattle = system.attribute("wits") + system.ability("awareness");
  if (printed.joinBattle !== undefined && printed.joinBattle !== joinBattle)
    tell("differs", {
      label: say("EH.Second.Play.JoinBattle"),
      printed: printed.joinBattle,
      formula: joinBattle,
    });

  const adjust = { ...system.adjust, ...extra };
  const usual = (tier: string) => levelsOf((each) => (each === tier ? 0 : -Infinity)).length;
  for (const tier of TIERS)
    if (printed.levels) adjust[tier] = printed.levels[tier] - usual(tier) - system.added(tier);
  const { capacity } = system;
  const sizes = { personal: printed.personal, peripheral: printed.peripheral };
  if (printed.motes !== undefined && sizes.personal === undefined) {
    sizes.personal = capacity.peripheral ? Math.min(capacity.personal, printed.motes) : printed.motes;
    sizes.peripheral ??= printed.motes - sizes.personal;
  }
  for (const pool of POOLS) {
    const size = sizes[pool] ?? capacity[pool];
    if (size === capacity[pool]) continue;
    adjust[pool] = size - capacity[pool];
    tell("adjusted", { label: say(`EH.Second.Import.Pool.${pool}`), printed: size, formula: capacity[pool] });
  }

  const soak = Math.min(0, gaps.lethal, gaps.bashing);
  const hide: Armour["line"] = { lethal: gaps.lethal - soak, bashing: gaps.bashing - soak };
  return {
    adjust,
    hide,
    defenceShifts: { dodge: gaps.dodge, parry: gaps.parry, mdv, soak, hardness: gaps.hardness },
  };
}
