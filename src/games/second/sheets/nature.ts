/** What kind of being a character is, on the sheet and in the builder. */
import { wearToken } from "../../../common/emblems.ts";
import { say } from "../../../documents/language.ts";
import { tokenPath } from "../../../documents/system-id.ts";
import { write } from "../../../documents/writes.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Actions } from "../../../ui/view.ts";
import { budgetFor } from "../builder/budgets.ts";
import { powerName } from "../changes/anima.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { POWER_IDS } from "../rules/anima.ts";
import { castesOf, traitsOfCaste } from "../rules/castes.ts";
import { startingWillpower } from "../rules/creation.ts";
import { ceilingOf } from "../rules/learning.ts";
import { abilityKeys, ATTRIBUTES, KINDS, type Kind } from "../rules/traits.ts";
import { traitName, traitOptions } from "../words.ts";
import { reviseExalt } from "./panel.ts";

export const EMBLEMS: Record<Kind, string> = {
  solar: tokenPath("sun-spear"),
  lunar: tokenPath("moon", "silver"),
  terrestrial: tokenPath("dragon-head", "red"),
  sidereal: tokenPath("star-swirl", "violet"),
  abyssal: tokenPath("eclipse", "blood"),
  infernal: tokenPath("barbed-sun", "green"),
  halfCaste: tokenPath("sunrise", "gold"),
  mortal: tokenPath("swordman", "brass"),
  enlightened: tokenPath("meditation", "brass"),
  spirit: tokenPath("incense", "white"),
};

/** What a character can favour. */
const favourable = ({ kind, isClassic }: { kind: Kind; isClassic: boolean }) => [
  ...(kind === "lunar" ? ATTRIBUTES : []),
  ...abilityKeys(isClassic),
];

/** For `games/second/sheets/nature`. */
export function natureOf({ system, isToken, prototypeToken }: Exalt) {
  const castes = castesOf(system.kind);
  const isOwn = !castes.includes(system.caste) && system.caste !== "";
  return {
    source: system.toObject(),
    kinds: optionsOf(KINDS, "EH.Second.Kind"),
    castes: castes.length > 0 && [
      ...optionsOf(castes, "EH.Second.Caste").map((option) => ({
        ...option,
        traits: traitsOfCaste(system.kind, option.id, system.isClassic)?.map(traitName).join(", "),
      })),
      { id: isOwn ? system.caste : say("EH.Second.Sheet.NewCaste"), label: say("EH.Second.Sheet.OwnCaste") },
    ],
    ownCaste: isOwn && traitOptions(favourable(system)),
    powers: isOwn && system.isExalt && POWER_IDS.map((id) => ({ id, label: powerName(id) })),
    switches:
      game.user.isGM &&
      (["limit", "forms"] as const).map((id) => ({
        label: say(`EH.Second.Soul.Switch.${id}`),
        field: `system.switches.${id}`,
        value: system.switches[id],
        options: optionsOf(["on", "off"], "EH.Second.Soul.Setting"),
      })),
    role: game.user.isGM && !isToken && { isNpc: !prototypeToken.actorLink },
    lists: optionsOf(["fifteen", "classic"], "EH.Second.Sheet.List"),
    list: system.isClassic ? "classic" : "fifteen",
  };
}

function alignTraits(draft: ExaltData): void {
  const open = favourable(draft);
  const own = draft.caste ? draft.casteTraits.filter((trait) => open.includes(trait)) : [];
  draft.casteTraits = traitsOfCaste(draft.kind, draft.caste, draft.isClassic) ?? own;
  draft.favoured = draft.favoured.filter(
    (trait) => open.includes(trait) && !draft.casteTraits.includes(trait),
  );
}

/** Until a character is built, Willpower follows its starting value and keeps any dots bought above it. */
export const reviseNature = (actor: Exalt, change: (draft: ExaltData) => void): Promise<void> =>
  reviseExalt(actor, (draft) => {
    const start = startingWillpower(draft);
    change(draft);
    alignTraits(draft);
    if (!draft.built) draft.willpower.rating += startingWillpower(draft) - start;
  });

/** An NPC's tokens are hostile copies, each with its own wounds and motes. */
const castAs = (actor: Exalt, isNpc: boolean) =>
  write(actor, {
    "prototypeToken.actorLink": !isNpc,
    "prototypeToken.sight.enabled": !isNpc,
    "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS[isNpc ? "HOSTILE" : "FRIENDLY"],
  });

/** A new sheet starts with an Exalt's Essence, which is more than a mortal can have. */
const essenceWithin = ({ kind, essence }: ExaltData): number =>
  Math.min(essence, ceilingOf("essence", kind, essence));

export const natureActions: Actions<Exalt> = {
  chooseRole: ({ subject }, { value }) => castAs(subject, Boolean(value)),

  /** An NPC keeps to no budget, so it skips the builder. */
  async makeNpc(page) {
    await castAs(page.subject, true);
    await write(page.subject, { "system.built": true, "system.essence": essenceWithin(page.subject.system) });
    Object.assign(page.state, { tab: "traits", editing: "on" });
    page.redraw();
  },

  async chooseKind({ subject }, { value }) {
    const kind = KINDS.find((known) => known === value);
    if (!kind || kind === subject.system.kind) return;
    await reviseNature(subject, (draft) => {
      const bought = draft.essence - budgetFor(draft.kind).essence;
      Object.assign(draft, { kind, caste: "" });
      // A finished character or an NPC keeps any Essence that was set by hand.
      if (!draft.built || !bought) draft.essence = budgetFor(kind).essence + Math.max(0, bought);
      draft.essence = essenceWithin(draft);
    });
    await wearToken(subject, EMBLEMS[kind], Object.values(EMBLEMS));
  },

  chooseCaste: ({ subject }, { value = "" }) =>
    reviseNature(subject, (draft) => (draft.caste = value.trim())),

  chooseList: ({ subject }, { value }) =>
    reviseNature(subject, (draft) => (draft.isClassic = value === "classic")),

  keepVirtues: ({ subject }, { value }) =>
    reviseNature(subject, (draft) => (draft.keepsVirtues = Boolean(value))),
};
