import { say } from "../../documents/language.ts";
import type { Overview } from "../overview.ts";
import type { DemonActor } from "./models/demon.ts";
import { faceOf } from "./shown-face.ts";

export default {
  defences: async (demon) => (await (await faceOf(demon)).defences?.(demon)) ?? "",
  attack: async (demon) => (await (await faceOf(demon)).attack?.(demon)) ?? "",
  wounds: async (demon) => (await faceOf(demon)).wounds?.(demon),
  notes: ({ system }) => [{ label: say("EH.Demon.Urge"), text: system.urge }],
  glance: async (demon) => (await (await faceOf(demon)).glance?.(demon)) ?? [],
  passTime: async (demon, passage) => (await (await faceOf(demon)).passTime?.(demon, passage)) ?? [],
  async recover(demon, days) {
    const face = await faceOf(demon);
    return (await face.recover?.(demon, days)) ?? (await face.passTime?.(demon, "day")) ?? [];
  },
  passDays: async (demon, days) => (await (await faceOf(demon)).passDays?.(demon, days)) ?? [],
  setStatus: async (demon, ...click) => (await faceOf(demon)).setStatus?.(demon, ...click),
} satisfies Overview<DemonActor>;
