import type { Overview } from "../../common/overview.ts";
import { say } from "../../documents/language.ts";
import { breakLimit, restChanges } from "./changes/character.ts";
import type { Exalt } from "./models/exalt.ts";
import { NIGHT_HOURS } from "./rules/rest.ts";
import { animaLevel } from "./rules/spending.ts";
import { LIMIT_BREAK } from "./rules/traits.ts";

const HOURS_OF_REST = { scene: 0, rest: 1, day: NIGHT_HOURS, story: NIGHT_HOURS };
const NEAR_BREAKING = LIMIT_BREAK - 2;

export default {
  glance({ system }) {
    const { willpowerLeft: left, willpower, limit, anima, condition, sustained, form } = system;
    const level = say(`EH.Second.Motes.Anima.${animaLevel(anima)}`);
    return [
      { text: say("EH.Second.Sheet.WillpowerOf", { left, rating: willpower.rating }), isAlarming: !left },
      limit > 0 && { text: say("EH.Second.Sheet.LimitOf", { limit }), isAlarming: limit >= NEAR_BREAKING },
      anima > 0 && system.isExalt && { text: say("EH.Second.Motes.AnimaOf", { level }) },
      condition.penalty > 0 && { text: say("EH.Second.Health.Penalty", { penalty: condition.penalty }) },
      form !== "human" && { text: say(`EH.Second.Form.Name.${form}`) },
      ...Object.values(sustained).map(({ name }) => ({ text: name })),
    ].filter((fact) => fact !== false);
  },

  passTime: (actor, passage) =>
    passage === "scene" ? [] : restChanges(actor, HOURS_OF_REST[passage], "resting"),

  setStatus: ({ uuid }, status, isOn) => (status === "cursed" && !isOn ? breakLimit.on(uuid) : undefined),
} satisfies Overview<Exalt>;
