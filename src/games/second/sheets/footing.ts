/** Fighting aboard a ship, at the foot of the Combat tab. */
import template from "#templates/games/second/sheets/footing.hbs";
import { listed, say } from "../../../documents/language.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { optionsOf } from "../../../ui/context.ts";
import { takeToWater } from "../changes/soul.ts";
import { WATERS } from "../rules/sea.ts";
import { traitName } from "../words.ts";
import type { Panel } from "./panel.ts";

export const footingPanel: Panel = {
  render({ subject: { system } }) {
    const capped = system.abilityKeys
      .filter((key) => system.waters && system.ability(key) < system.dotsIn(key))
      .map((key) => `${traitName(key)} ${system.ability(key)}`);
    const note = capped.length
      ? say("EH.Second.Sea.Capped", { abilities: listed(capped) })
      : say("EH.Second.Sea.Unhindered");
    return template({
      value: system.waters,
      options: optionsOf(["calm", "rough"], "EH.Second.Sea.Waters"),
      note: system.waters && note,
    });
  },

  actions: {
    takeToWater: ({ subject }, { value }) =>
      makeChanges(say("EH.Second.Sea.Label"), [
        takeToWater.on(subject.uuid, { waters: WATERS.find((known) => known === value) }),
      ]),
  },
};
