/** A fighter's plights, poisons and postures, as a sheet or the battle window lists them. */
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { leftBehindBy } from "./handling.ts";
import { isFighter } from "./models/stance.ts";
import { cure, getClear, grip, named, relieve, shield, takeCover, unshift } from "./plight-changes.ts";
import { captiveOf, plightsOf, poisonsOf } from "./plights.ts";
import { wardOf } from "./shelter.ts";
import { shiftsOf, shiftText } from "./shifts.ts";
import { shortDamage } from "./words.ts";

export interface PlightLine {
  id: string;
  text: string;
  isAlarming?: boolean;
  /** What ends it at once, without an action. */
  end: () => Change;
}

export function plightLines(actor: GameActor): PlightLine[] {
  if (!isFighter(actor)) return [];
  const { uuid, system } = actor;
  const plights = plightsOf(actor).map((plight) => {
    const { by = "", battle = "", until: tick = 0 } = system.plights[plight] ?? {};
    const name = by ? say("EH.Fight.HeldBy", { name: named(by) }) : say(`EH.Fight.Plight.${plight}`);
    const text = battle ? say("EH.Fight.Until", { name, tick }) : name;
    return { id: plight, text, isAlarming: true, end: () => relieve.on(uuid, { plight }) };
  });
  const poisons = (maySeeNumbers(actor) ? poisonsOf(actor) : []).map(
    ({ id, name, damage, harm, penalty }) => ({
      id,
      text: say(penalty ? "EH.Fight.Poison.LeftWeakens" : "EH.Fight.Poison.Left", {
        name,
        penalty,
        damage: shortDamage(damage, harm),
      }),
      isAlarming: true,
      end: () => cure.on(uuid, { name }),
    }),
  );
  const shifts = [...Map.groupBy(shiftsOf(actor), ({ name }) => name)].map(([name, parts]) => ({
    id: `shift ${name}`,
    text: `${name}: ${parts.map(shiftText).join(", ")}`,
    end: () => unshift.on(uuid, { name }),
  }));
  const [captive, ward] = [captiveOf(actor), wardOf(actor)];
  const postures = [
    captive && {
      id: "grip",
      text: say("EH.Fight.Holding", { name: named(captive.uuid) }),
      end: () => grip.on(uuid),
    },
    ward && {
      id: "ward",
      text: say("EH.Fight.Defending", { name: named(ward) }),
      end: () => shield.on(uuid),
    },
    leftBehindBy(actor).length && {
      id: "escape",
      text: say("EH.Fight.OutOfReach"),
      end: () => getClear.on(uuid),
    },
    system.cover && {
      id: "cover",
      text: say(`EH.Fight.Cover.${system.cover}`),
      end: () => takeCover.on(uuid),
    },
  ];
  return [...plights, ...poisons, ...shifts, ...postures.flatMap((line) => line || [])];
}

/** For the GM's screen, which shows the token's statuses besides. */
export const plightFacts = (actor: GameActor) =>
  plightLines(actor).flatMap(({ id, text, isAlarming }) =>
    id === "prone" || id === "disarmed" ? [] : { text, isAlarming },
  );
