/** Dice of a poison that is already at work. Nothing soaks them. */
import template from "#templates/common/pools/outcome.hbs";
import { say } from "../../../documents/language.ts";
import type { CardKind } from "../../../rolls/card.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import { defenderOf } from "../defenders.ts";
import type { PoisonCard } from "../models/cards.ts";
import { spendPoison } from "../plight-changes.ts";
import { levelsOf } from "../rules/blows.ts";
import { damageText } from "../words.ts";

export default {
  outcome({ data, faces: [faces = []] }) {
    const levels = levelsOf(faces);
    return template({
      text: levels ? damageText(levels, data.harm) : say("EH.Fight.Poison.NoHarm"),
      note: "",
      mood: levels ? "bad" : "good",
      dice: diceContext(faces, { doubleTens: false }),
    });
  },

  async changes({ data: { actor, title, harm }, faces: [faces = []], roller }) {
    const [levels, defender] = [levelsOf(faces), roller && (await defenderOf(roller))];
    return [
      spendPoison.on(actor, { name: title, dice: faces.length }, { timing: "cost" }),
      ...(levels && defender ? [defender.wound(actor, { levels, kind: harm }, { id: "wound" })] : []),
    ];
  },
} satisfies CardKind<PoisonCard>;
