import type { Overview } from "../overview.ts";
import { demonFaces } from "./faces.ts";
import type { DemonActor } from "./models/demon.ts";

const faceOf = async ({ system }: DemonActor): Promise<Partial<Overview<DemonActor>> | undefined> =>
  (await demonFaces.get(system.shownFace)?.view())?.default;

export default {
  glance: async (demon) => (await (await faceOf(demon))?.glance?.(demon)) ?? [],
  passTime: async (demon, passage) => (await (await faceOf(demon))?.passTime?.(demon, passage)) ?? [],
  setStatus: async (demon, ...click) => (await faceOf(demon))?.setStatus?.(demon, ...click),
} satisfies Overview<DemonActor>;
