import {
  count,
  flag,
  group,
  list,
  oneOf,
  optionalWhole,
  richText,
  text,
  whole,
} from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { DURATIONS, FAMILIES, GROUPS, PRICES, SCOPES, type Discipline } from "../rules/discipline.ts";
import { INTERVALS, MAGIC_KINDS } from "../rules/traits.ts";
import { rollEffectField } from "./roll-effect-fields.ts";

const grant = () =>
  group({
    kind: text("health"),
    amount: whole(1, { min: -500, max: 500 }),
    options: list(text()),
    label: text(),
    price: oneOf(PRICES),
    scope: oneOf(SCOPES),
    essence: count(),
    needsStory: flag(),
    firstRankFree: flag(),
  });

const rank = () =>
  group({
    name: text(),
    text: text(),
    when: text(),
    ours: flag(),
    unwritten: flag(),
    duration: oneOf(DURATIONS),
    motes: optionalWhole(),
    xp: optionalWhole(),
    regains: count(),
    requires: list(group({ kind: text("essence"), amount: count(1), options: list(text()), label: text() })),
    grants: list(grant()),
    roll: rollEffectField(),
    circle: group({ interval: oneOf(INTERVALS), threshold: count(2), wyld: count(2) }),
  });

/** A path of any group: schools of magic and Advantages are bought rank by rank like the rest. */
export class DisciplineModel extends itemModel(() => ({
  key: text(),
  description: richText(),
  group: oneOf([...new Set(["restricted", ...GROUPS] as const)]),
  family: oneOf(["", ...FAMILIES]),
  magic: oneOf(MAGIC_KINDS),
  openTo: list(text()),
  ranks: list(rank()),
})) {
  /** A path that was given no key goes by its id. Dots would split the key where it is stored. */
  get discipline(): Discipline {
    const { group, family, magic, openTo, ranks, parent } = this;
    const key = this.key.replaceAll(/[.\s]/g, "") || parent.id;
    return { key, name: parent.name, group, family, magic, openTo, ranks };
  }
}
