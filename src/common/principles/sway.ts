/** What influence does to a Principle that its target already holds. */
import { refusal, say } from "../../documents/language.ts";
import { oneOfArg } from "../../rolls/args.ts";
import { changeKind } from "../../rolls/change.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { isHolder, type HoldingActor, type HoldingsData } from "../holder/models/state.ts";
import { principlesOf, type HeldPrinciple } from "./models/held.ts";
import { canSway, type Purpose } from "./rules/influence.ts";
import type { Principle } from "./rules/principles.ts";

/** Those that an influence could still move in this scene. */
export const swayable = (actor: HoldingActor, purpose: Purpose, isMagic: boolean): HeldPrinciple[] =>
  principlesOf(actor).filter(
    (held) =>
      canSway(purpose, held, isMagic) && (purpose === "compel" || !actor.system.holdings.swayed[held.id]),
  );

const isLost = ({ purpose, rating }: { purpose: Purpose; rating: number }) =>
  purpose === "lower" && rating === 1;
const ratingAfter = ({ purpose, rating }: { purpose: Purpose; rating: number }) =>
  rating + (purpose === "raise" ? 1 : -1);

/** `rating` is the Principle's before the change. */
export const sway = changeKind({
  id: "holdings.sway",
  args: { id: "", name: "", rating: 1, purpose: oneOfArg(["raise", "lower", "compel"]), isMagic: false },
  accepts: isHolder,
  describe(args, actor: HoldingActor) {
    const result = isLost(args) ? "lost" : args.purpose;
    return maySeeNumbers(actor)
      ? say(`EH.Principle.Sway.Named.${result}`, { name: args.name, rating: ratingAfter(args) })
      : say(`EH.Principle.Sway.Unnamed.${args.purpose}`);
  },
  revokes: (args) => (isLost(args) ? [args.id] : []),
  editItems(draftOf, args) {
    if (args.purpose === "compel" || isLost(args)) return;
    const principle = draftOf(args.id) as Principle;
    if (principle.rating !== args.rating) throw refusal("EH.Principle.Sway.Changed", { name: args.name });
    Object.assign(principle, { rating: ratingAfter(args), fleeting: false });
  },
  apply({ holdings }: HoldingsData, { id, name, rating, purpose, isMagic }, actor) {
    const survival = principlesOf(actor).some((held) => held.id === id && held.survival);
    if (!canSway(purpose, { rating, survival }, isMagic))
      throw refusal("EH.Principle.Sway.TooDeep", { name });
    if (purpose === "compel") {
      holdings.stirred[id] = true;
      delete holdings.silenced[id];
    } else if (holdings.swayed[id]) throw refusal("EH.Principle.Sway.Once", { name });
    else holdings.swayed[id] = true;
  },
});
