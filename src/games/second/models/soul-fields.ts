import { count, flag, group, keyedBy, oneOf, rows, text } from "../../../documents/fields.ts";
import { BREAK_SPANS } from "../rules/curse.ts";
import { WATERS } from "../rules/sea.ts";

export const soulFields = () => ({
  /** The anima power of a caste of the group's own. */
  animaPower: text(),
  /** The anima powers that are lit on the character, with their giver's Essence and the motes paid. */
  animas: rows(group({ power: text(), essence: count(), motes: count() })),
  /** Pays a mote more to keep Peripheral motes out of the anima, if the caste can. */
  isMuted: flag(),
  /** Sealed oaths, each with its sealer's name and the botches that breaking it brings. */
  oaths: rows(group({ name: text(), botches: count(), isBroken: flag() })),
  /** A Limit Break is under way while `lasts` is set. The Flaw's trigger counts once in a scene. */
  curse: group({ lasts: oneOf(["", ...BREAK_SPANS]), isRestrained: flag(), wasProvoked: flag() }),
  /** The GM's overrides. Blank leaves it to the kind of character. */
  switches: keyedBy(["limit", "forms"], () => oneOf(["", "on", "off"])),
  /** Characters with the same name here are Circlemates. Blank is the players' own Circle. */
  circle: text(),
  distress: oneOf(["", "body", "mind"]),
  waters: oneOf(WATERS),
  /** Dots left unplaced at creation become XP. */
  tradesDots: flag(),
  /** The Willpower that each ritual keeps from returning while it is sustained, by the Charm's id. */
  heldWillpower: rows(count()),
  /** The UUID of whoever each ritual was last begun for, by the Charm's id. */
  pupils: rows(text()),
});
