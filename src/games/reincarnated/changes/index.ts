import essence from "./essence.ts";
import items from "./items.ts";
import purchases from "./purchases.ts";
import sorcery from "./sorcery.ts";
import state from "./state.ts";
import time from "./time.ts";

export default [...essence, ...sorcery, ...items, ...purchases, ...state, ...time];
