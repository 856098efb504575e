import type { FaceView } from "../../../common/demons/faces.ts";
import { renderStatics } from "../combat/static-values.ts";
import overview from "../overview.ts";
import roller from "../rolling/roller.ts";
import { playActions, renderFoeBody } from "./play.ts";
import { renderTracks } from "./tracks.ts";

export default {
  ...roller,
  ...overview,
  tracks: ({ subject }) => renderTracks(subject) + renderStatics(subject),
  body: renderFoeBody,
  actions: playActions,
} satisfies FaceView;
