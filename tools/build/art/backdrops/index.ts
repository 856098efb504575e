import type { Backdrop } from "../scenery.ts";
import { drownedSquare } from "./drowned-square.ts";
import { floodWall } from "./flood-wall.ts";
import { heronBridge } from "./heron-bridge.ts";
import { villageWell } from "./village-well.ts";

export const BACKDROPS = new Map<string, Backdrop>([
  ["drowned-square", drownedSquare],
  ["flood-wall", floodWall],
  ["heron-bridge", heronBridge],
  ["village-well", villageWell],
]);
