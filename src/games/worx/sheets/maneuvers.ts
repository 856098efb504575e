/** The maneuvers by tier, for `games/worx/sheets/maneuvers`. An attack's maneuver arms the tray; the others roll. */
import { say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { isExaltActor } from "../models/actors.ts";
import { plightsOf } from "../models/body.ts";
import type { Fighter } from "../rolling/fighters/fighter.ts";
import { MANEUVER_KEYS, MANEUVERS, PLIGHTS, type ManeuverKey } from "../rules/combat/maneuvers.ts";
import { briefs, joined, placeText, plightName, plightText } from "../words.ts";

export function maneuverText(key: ManeuverKey): string {
  const { blow, calls, morale, inflicts, incurs, ...amounts } = MANEUVERS[key];
  const { penalty = 0, shock = 0, killing = 0, hinder = 0, aid = 0 } = amounts;
  const mechanics = joined([
    calls && say("EH.Worx.Combat.Calls", { location: placeText(calls) }),
    blow && say(`EH.Worx.Combat.Blow.${blow}`),
    briefs({ penalty, shock, killing, hinder, ownAid: aid }),
    inflicts && say(`EH.Worx.Plight.Leaves.${incurs ? "both" : inflicts}`),
    morale !== undefined && say("EH.Worx.Combat.Morale", { plus: morale }),
  ]);
  const text = say(`EH.Worx.ManeuverText.${key}`);
  return mechanics ? `${text} (${mechanics})` : text;
}

export function maneuversContext({ actor, lotus }: Fighter, tray: Tray) {
  const armed = tray.choice("maneuver");
  const attacks = MANEUVER_KEYS.filter((key) => key !== "strike" && MANEUVERS[key].role === "attack");
  // A demon cannot learn the tiers that it lacks.
  const shown = attacks.filter((key) => isExaltActor(actor) || MANEUVERS[key].lotus <= lotus);
  const tiers = [...Map.groupBy(shown, (key) => MANEUVERS[key].lotus)].map(([needed, keys]) => ({
    label: say(`EH.Worx.Combat.Tier.${needed}`),
    lock: needed > lotus && say("EH.Worx.Combat.NeedsLotus", { rank: needed }),
    maneuvers: keys.map((key) => ({
      label: say(`EH.Worx.Maneuver.${key}`),
      text: maneuverText(key),
      isArmed: key === armed,
      value: key === armed ? "strike" : key,
    })),
  }));
  const key = attacks.find((attack) => attack === armed);
  const plights = PLIGHTS.map((plight) => ({
    label: plightName(plight),
    text: plightText(plight),
    id: plight,
    isOn: plightsOf(actor).includes(plight),
  }));
  return { tiers, plights, armed: key ? maneuverText(key) : say("EH.Worx.Combat.ManeuverHint") };
}
