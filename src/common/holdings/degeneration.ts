/** The roll for acting against a Principle, which a Style can make easier. */
import { say, signed } from "../../documents/language.ts";
import { post } from "../../rolls/post.ts";
import { PoolRoll } from "../../rolls/roll-classes.ts";
import type { Plan, Tray } from "../../rolls/roller.ts";
import { arm, trayOf } from "../../rolls/tray.ts";
import type { Actions } from "../../ui/view.ts";
import type { HoldingActor } from "../holder/models/state.ts";
import type { HeldPrinciple } from "../principles/models/held.ts";
import { principleAt, SURVIVE_ICON } from "../principles/sheets/panel.ts";
import { readPick, STYLE_CHIP } from "../styles/chips.ts";
import { stylesOf } from "../styles/models/held.ts";
import { unlocked } from "../styles/rules/style.ts";

/** The dice that the armed bonus of a Style takes off a degeneration roll, on which fewer dice are better. */
export async function composureOf(
  actor: HoldingActor,
  tray?: Tray,
): Promise<{ dice: number; modifiers: Plan["modifiers"] }> {
  const pick = readPick((tray ?? (await trayOf(actor))).choice(STYLE_CHIP));
  const style = stylesOf(actor).find(({ id }) => id === pick.style);
  const bonus =
    style && unlocked(style.system.bonusList, style.system.rank).find(({ rank }) => rank === pick.bonus);
  if (!style || bonus?.kind !== "dice") return { dice: 0, modifiers: [] };
  return { dice: bonus.value, modifiers: [{ label: style.name, value: signed(-bonus.value) }] };
}

type Defied = Pick<HeldPrinciple, "id" | "name" | "flaw" | "rating" | "item">;

/** For a Principle, or for a Virtue that is kept as one. */
export async function defy(actor: HoldingActor, { id, name, flaw, rating, item }: Defied): Promise<void> {
  const { dice, modifiers } = await composureOf(actor);
  await post(actor, {
    type: "degeneration",
    title: say("EH.Principle.Degeneration.Title", { name }),
    img: item?.img ?? SURVIVE_ICON,
    rolls: [PoolRoll.of(Math.max(0, rating - dice))],
    modifiers,
    system: { principle: id, name, flaw },
  });
  if (dice) arm(actor, { [STYLE_CHIP]: "" });
}

export const degenerationActions: Actions<HoldingActor> = {
  async defyPrinciple(page, { itemId }) {
    const principle = principleAt(page, itemId);
    if (principle) await defy(page.subject, principle);
    page.redraw();
  },
};
