import essence from "./essence.ts";
import items from "./items.ts";
import purchases from "./purchases.ts";
import state from "./state.ts";
import time from "./time.ts";

export default [...essence, ...items, ...purchases, ...state, ...time];
