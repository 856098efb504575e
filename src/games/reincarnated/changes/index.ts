import encounters from "./encounters.ts";
import essence from "./essence.ts";
import items from "./items.ts";
import powers from "./powers.ts";
import projects from "./projects.ts";
import purchases from "./purchases.ts";
import shapes from "./shapes.ts";
import sorcery from "./sorcery.ts";
import state from "./state.ts";
import time from "./time.ts";
import turns from "./turns.ts";

export default [
  ...encounters,
  ...projects,
  ...essence,
  ...powers,
  ...sorcery,
  ...items,
  ...purchases,
  ...shapes,
  ...state,
  ...time,
  ...turns,
];
