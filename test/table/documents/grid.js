import { strict } from "../core/strict.js";

const GRIDLESS = 0;

/** A scene's prepared grid. Squares are counted with a diagonal as one, which is Foundry's default. */
export const gridFrom = (fields) =>
  strict("Scene#grid", {
    ...fields,
    measurePath([from, to]) {
      const { type, size, distance } = fields;
      const spans = [
        (to.x - from.x) / size,
        (to.y - from.y) / size,
        (to.elevation - from.elevation) / distance,
      ];
      const spaces = type === GRIDLESS ? Math.hypot(...spans) : Math.max(...spans.map(Math.abs));
      return { distance: spaces * distance };
    },
  });
