import { say } from "../../documents/language.ts";

/** For an offer's `shortfall`. */
export const xpShortfall = (price: number, held: number): string | undefined =>
  price > 0 && price > held ? say("EH.Buy.Short", { price, held }) : undefined;
