import { tracks as calls } from "../../documents/track-calls.ts";
import { once } from "../../ui/lazy.ts";
import type { Feature } from "../feature.ts";

/** Changes made on a sheet's tracks and a token's bars, and the list that undoes them. */
export const tracks: Feature = {
  id: "tracks",
  changes: () => import("./changes.ts"),
  init() {
    calls.load = once(() => import("./calls.ts"));
  },
};
