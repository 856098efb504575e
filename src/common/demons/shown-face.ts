import { refusal } from "../../documents/language.ts";
import { demonFaces, type FaceView } from "./faces.ts";
import type { DemonActor } from "./models/demon.ts";

export async function faceOf(demon: DemonActor): Promise<FaceView<DemonActor>> {
  const face = demonFaces.get(demon.system.shownFace);
  if (!face) throw refusal("EH.Error.NoRolls", { name: demon.name });
  return (await face.view()).default as FaceView<DemonActor>;
}
