/** Summoning in Exalted World: the move's roll decides the binding, and the chosen options are its terms. */
import type { Summoner } from "../../../common/summoning/summoners.ts";
import { moveOdds } from "../../../dice/moves.ts";
import { percent, say, signed } from "../../../documents/language.ts";
import type { Card } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { MoveCard } from "../models/cards.ts";
import type { Exalt } from "../models/exalt.ts";
import { riteOf } from "../rolling/rites.ts";
import { stakesUnder } from "../rolling/stakes.ts";
import { statName } from "../words.ts";
import { readCard } from "./move-changes.ts";

export default {
  rites: ({ system }) => system.moves.flatMap((move) => riteOf(move) ?? []),

  async outlook(exalt, { rite }) {
    const move = exalt.system.moves.find(({ id }) => id === rite.id);
    if (!move?.system.stat) return { chance: 1, lines: [] };
    const { stat, bonus } = stakesUnder(exalt, await trayOf(exalt, undefined, [])).ofRoll(
      move.system.stat,
      move,
    );
    const { strong, weak } = moveOdds(bonus);
    const terms = { stat: statName(stat), bonus: signed(bonus), strong: percent(strong) };
    return { chance: strong + weak, lines: [say("EH.Summoning.World.Roll", terms)] };
  },

  perform: (exalt, { rite }, options) => fire(exalt, `bind:${rite.id}`, { ...options, targets: [] }),

  verdict(roll) {
    const { isMiss, isRescued, isDone, text, taken } = readCard(roll);
    if (isMiss && !isRescued) return { fate: "loose" };
    const terms = [text, ...taken.map((index) => roll.data.options[index]?.label ?? "")].filter(Boolean);
    return { fate: isDone ? "bound" : "open", terms };
  },
} satisfies Summoner<Exalt, Card<MoveCard>>;
