import type { Order } from "../../../common/battle/order.ts";
import { joinBattle } from "./tracker.ts";
import { openWheel } from "./wheel.ts";

export default { join: joinBattle, open: openWheel } satisfies Order;
