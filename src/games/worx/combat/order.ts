import type { Order } from "../../../common/battle/order.ts";
import { openBoard } from "./board.ts";

export default { open: openBoard } satisfies Order;
