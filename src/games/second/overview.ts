import type { Overview } from "../../common/overview.ts";
import { principleNotes } from "../../common/principles/notes.ts";
import { statusChange } from "../../common/second-combat/inflicting.ts";
import { plightFacts } from "../../common/second-combat/plight-words.ts";
import { defenceLine, heaviestBlowLine } from "../../common/second-combat/words.ts";
import { say } from "../../documents/language.ts";
import { trainingDone } from "./advancement/training.ts";
import { powerName } from "./changes/anima.ts";
import { breakLimit, restChanges } from "./changes/character.ts";
import { endBreak } from "./changes/curse.ts";
import { prayers, soulDayEndings } from "./changes/soul.ts";
import { bestOf, defencesOf, protectionOf } from "./combat/defences.ts";
import { craftingDays } from "./changes/crafting.ts";
import { downtimeChanges } from "./changes/downtime.ts";
import type { Exalt } from "./models/exalt.ts";
import { damageOf, readyWeapons } from "./rolling/weapons.ts";
import { litPowers } from "./rules/anima.ts";
import { NIGHT_HOURS } from "./rules/rest.ts";
import { animaLevel } from "./rules/spending.ts";
import { LIMIT_BREAK } from "./rules/traits.ts";

const HOURS_OF_REST = { scene: 0, rest: 1, day: NIGHT_HOURS, story: NIGHT_HOURS };
const NEAR_BREAKING = LIMIT_BREAK - 2;

export default {
  defences(actor) {
    const { physical, mental } = defencesOf(actor);
    const { naturalSoak, armourSoak, hardness } = protectionOf(actor, "lethal").figures;
    const soak = naturalSoak + armourSoak;
    return defenceLine({ dv: bestOf(physical).value, mdv: bestOf(mental).value, soak, hardness });
  },

  attack: (actor) =>
    heaviestBlowLine(
      readyWeapons(actor).map((weapon) => ({
        dice:
          actor.system.attribute("dexterity") + actor.system.ability(weapon.ability) + weapon.line.accuracy,
        damage: damageOf(actor, weapon),
        kind: weapon.harm,
      })),
    ),

  notes: principleNotes,

  glance(actor) {
    const { system } = actor;
    const { willpowerLeft: left, willpower, limit, anima, condition, sustained, form } = system;
    const level = say(`EH.Second.Motes.Anima.${animaLevel(anima)}`);
    return [
      { text: say("EH.Second.Sheet.WillpowerOf", { left, rating: willpower.rating }), isAlarming: !left },
      limit > 0 && { text: say("EH.Second.Sheet.LimitOf", { limit }), isAlarming: limit >= NEAR_BREAKING },
      anima > 0 && system.hasAnima && { text: say("EH.Second.Motes.AnimaOf", { level }) },
      condition.penalty > 0 && { text: say("EH.Second.Health.Penalty", { penalty: condition.penalty }) },
      system.curse.lasts !== "" && { text: say("EH.Second.Sheet.LimitBreak"), isAlarming: true },
      ...litPowers(system).map(({ power }) => ({ text: powerName(power.id) })),
      system.waters !== "" && { text: say(`EH.Second.Sea.Waters.${system.waters}`) },
      form !== "human" && { text: system.wornShape?.name ?? say(`EH.Second.Form.Name.${form}`) },
      system.shaping.spell !== "" && {
        text: say("EH.Sorcery.Shaping", { name: system.shaping.name }),
        isAlarming: true,
      },
      ...plightFacts(actor),
      ...Object.values(sustained).map(({ name }) => ({ text: name })),
    ].filter((fact) => fact !== false);
  },

  passTime: (actor, passage) =>
    passage === "scene"
      ? []
      : [
          ...restChanges(actor, HOURS_OF_REST[passage], "resting"),
          ...(passage === "rest" ? [] : soulDayEndings(actor)),
          ...(passage === "day" ? prayers(actor) : []),
        ],

  recover: downtimeChanges,

  passDays: async (actor, days) => [...(await trainingDone(actor, days)), ...craftingDays(actor, days)],

  setStatus: (actor, status, isOn) =>
    status === "cursed" && !isOn
      ? (actor.system.curse.lasts ? endBreak : breakLimit).on(actor.uuid)
      : statusChange(actor, status, isOn),
} satisfies Overview<Exalt>;
