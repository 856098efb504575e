import { changeList } from "../../../common/pools/models/check.ts";
import { count, flag, group, largeCount, list, text } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";

const will = () => group({ dice: count(), essence: count(1) });

/** A contest of wills, to bind a spirit or to banish one. The message's two rolls are its first exchange. */
export class ContestCard extends cardModel(() => ({
  costs: changeList(),
  own: will(),
  rival: will(),
  rivalName: text(),
  exchanges: list(group({ own: list(count()), rival: list(count()) })),
  banishes: flag(),
  /** The world time until which a failed banishing cannot be tried again. */
  barredUntil: largeCount(),
  /** A summoner who loses has one roll to send the spirit back. */
  dismissal: group({ dice: count(), isRolled: flag(), faces: list(count()) }),
})) {}
