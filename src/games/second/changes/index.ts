import { advanceChanges } from "./advances.ts";
import { characterChanges } from "./character.ts";
import { harmChanges } from "./harm.ts";
import { labourChanges } from "./labours.ts";
import { playChanges } from "./play.ts";
import { trackChanges } from "./tracks.ts";
import { wealthChanges } from "./wealth.ts";

export default [
  ...characterChanges,
  ...advanceChanges,
  ...wealthChanges,
  ...playChanges,
  ...harmChanges,
  ...labourChanges,
  ...trackChanges,
];
