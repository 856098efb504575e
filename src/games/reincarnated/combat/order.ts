import type { Order } from "../../../common/battle/order.ts";

export default {
  join(combat, actors) {
    const joiners = combat.combatants.filter(({ actor }) => actors.some(({ uuid }) => uuid === actor?.uuid));
    return combat.rollInitiative(joiners.flatMap(({ id }) => id ?? []));
  },
} satisfies Order;
