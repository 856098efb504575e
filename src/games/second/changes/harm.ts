/** What other people's attacks, words and Charms do to a character. */
import { SCOPES } from "../../../common/pools/rules/effects.ts";
import { afflictionKey, afflictionText } from "../../../common/second-combat/afflictions.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { damageText } from "../../../common/second-combat/words.ts";
import { requireChoice, requireCount } from "../../../dice/limits.ts";
import { gainAt } from "../../../documents/edits.ts";
import { factLine, say } from "../../../documents/language.ts";
import { gainLimit, spendWillpower } from "../models/will.ts";
import { priceText } from "../words.ts";
import { breakOffers } from "./curse.ts";
import { exaltChange } from "./exalt-change.ts";
import { wound } from "./paying.ts";

export const suffer = exaltChange({
  id: "second.wound",
  args: { levels: 0, kind: "lethal" },
  describe({ levels, kind }, _actor, edits = []) {
    const worsened = kind === "bashing" && gainAt(edits, "wounds.lethal");
    return factLine(
      damageText(levels, requireChoice("kind", kind, DAMAGE_KINDS)),
      worsened && say("EH.Second.Health.TurnsLethal", { levels: worsened }),
    );
  },
  apply: (draft, { levels, kind }, actor) =>
    wound(draft, actor, requireCount("levels", levels), requireChoice("kind", kind, DAMAGE_KINDS)),
});

export const afflict = exaltChange({
  id: "second.afflict",
  args: { name: "", penalty: 0, scope: "all", isImmunity: false, willpower: 0 },
  describe: ({ willpower, ...affliction }) =>
    factLine(
      afflictionText({ ...affliction, scope: requireChoice("scope", affliction.scope, SCOPES) }),
      willpower && priceText({ motes: 0, willpower }),
    ),
  apply(draft, { willpower, ...affliction }, actor) {
    spendWillpower(draft, actor, willpower);
    const scope = requireChoice("scope", affliction.scope, SCOPES);
    draft.afflictions[afflictionKey(affliction.name)] = { ...affliction, scope };
  },
});

export const resist = exaltChange({
  id: "second.resist",
  args: { willpower: 0, limit: 0, isUnnatural: false },
  describe({ willpower, limit: intended }, _actor, edits) {
    const limit = edits ? gainAt(edits, "limit") : intended;
    return factLine(priceText({ motes: 0, willpower }), limit && say("EH.Principle.Price.Limit", { limit }));
  },
  offers: ({ limit }, actor, state) => (limit ? breakOffers(actor, state) : []),
  apply(draft, { willpower, limit, isUnnatural }, actor) {
    spendWillpower(draft, actor, willpower);
    gainLimit(draft, requireCount("limit", limit));
    if (isUnnatural) draft.resisted.hasStrained = true;
    else draft.resisted.willpower += willpower;
  },
});

export const shakeOff = exaltChange({
  id: "second.shakeOff",
  args: {},
  describe: () => say("EH.Second.Play.ShakesOff"),
  apply(draft) {
    Object.assign(draft, { afflictions: {}, patterns: {}, resisted: { willpower: 0, hasStrained: false } });
    draft.coordination.amount = 0;
  },
});

export const harmChanges = [suffer, afflict, resist, shakeOff];
