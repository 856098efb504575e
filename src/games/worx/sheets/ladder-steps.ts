/** The ten steps that build one roll's pool, shown above the tray. */
import template from "#templates/games/worx/sheets/ladder.hbs";
import { say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Page } from "../../../ui/view.ts";
import { shownDie } from "../cards/stacks.ts";
import { attemptOf, priceOfAttempt, type Attempt } from "../rolling/attempt.ts";
import { fighterOf } from "../rolling/fighters/fighter-of.ts";
import { presetDice, type Hand } from "../rules/dice/hand.ts";
import { sizeOf } from "../rules/dice/pool.ts";
import { joined, priceText } from "../words.ts";

function diceInHand(hand: Hand) {
  const unset = {
    normal: hand.normal,
    stunt: hand.stunt,
    master: hand.master,
    excellency: hand.excellency - hand.excellencyFaces.length,
  };
  const blanks = (Object.entries(unset) as [keyof typeof unset, number][]).flatMap(([kind, dice]) =>
    Array.from({ length: dice }, () => ({ face: "" as const, kind })),
  );
  const dice = [...blanks, ...presetDice(hand)];
  const kinds = [...Map.groupBy(dice, ({ kind }) => kind)].map(
    ([kind, theirs]) => `${say(`EH.Worx.Die.${kind}`)} ${theirs.length}`,
  );
  return { dice: dice.map((die) => shownDie(die)), kinds: joined(kinds) };
}

const stepsOf = ({ assembly }: Attempt) =>
  assembly.steps.map(({ step, touched, pool }, at) => {
    const before = assembly.steps[at - 1]?.pool;
    const change = before ? sizeOf(pool) - sizeOf(before) : 0;
    const kept = before && touched ? say("EH.Worx.Pool.Changed", { dice: touched }) : "";
    return {
      label: say(`EH.Worx.Pool.Step.${step}`, { cap: assembly.cap }),
      hint: say(`EH.Worx.Pool.StepHint.${step}`),
      size: sizeOf(pool),
      change: change ? signed(change) : kept,
      isActive: touched > 0,
    };
  });

export function renderSteps(page: Page<GameActor>, tray: Tray): string {
  const fighter = fighterOf(page.subject);
  const all = fighter.actions(tray.choice("stat"));
  const action = all.find(({ id }) => id === page.state.ladder) ?? all[0];
  if (!action) return "";
  const attempt = attemptOf(fighter, action, all, tray);
  const { motes, tics } = priceOfAttempt(fighter, attempt, tray);
  return template({
    options: all,
    value: action.id,
    steps: stepsOf(attempt),
    ...diceInHand(attempt.hand),
    price: priceText(motes, tics),
  });
}
