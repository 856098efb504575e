import { holdingsSchema } from "../../../common/holdings/models/state.ts";
import type { Bearer } from "../../../common/holdings/rules/bearer.ts";
import { ledgerField } from "../../../common/ledger/models/ledger-field.ts";
import type { Flare } from "../../../documents/anima-light.ts";
import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  optionalWhole,
  richText,
  rows,
  text,
  whole,
  type Stored,
} from "../../../documents/fields.ts";
import { actorModel, itemsOf, type ActorWith } from "../../../documents/models.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import type { Bars, Status } from "../../../documents/vitals.ts";
import { ABILITY_KINDS, ANIMA, ATTRIBUTES, MAX_LIMIT } from "../rules/constants.ts";
import { amountOf, isInForce } from "../rules/effects.ts";
import { essenceAt, evenProgress, UNEVEN_PROGRESS, type Progress } from "../rules/essence.ts";
import { drawMotes, isBreaking, type Motes } from "../rules/motes.ts";
import { reincarnatedStatics, STATICS, type StaticValues } from "../rules/statics.ts";
import { ExaltationItem, GearItem, MeritItem, meritState, PowerItem } from "./items.ts";
import { stateFields, vitalsOf } from "./state.ts";

const HIGHEST_RATING = 20;
export const STARTING_RESOURCES = 20;

const rating = (initial: number) => whole(initial, { min: 0, max: HIGHEST_RATING });

const schema = () => ({
  ...holdingsSchema(),
  ...stateFields(),
  description: richText(),
  isBuilt: flag(),
  isPermitted: flag(),
  caste: text(),
  banner: text(),
  curse: group({ flaw: text(), trigger: text(), outburst: text() }),
  facts: group({ history: text(), accomplishment: text() }),
  languages: group({ local: text(), shared: text() }),

  attributes: keyedBy(ATTRIBUTES, () => rating(1)),
  abilities: rows(rating(0)),
  customAbilities: rows(group({ name: text(), kind: oneOf(ABILITY_KINDS) })),
  granted: text(),
  favored: list(text()),
  specialties: rows(text()),
  extraSpecialties: rows(list(text())),
  /** Stands in for the Essence that XP gives; 0 makes a mortal. */
  fixedEssence: optionalWhole(),
  adjustments: keyedBy(STATICS, () => whole()),

  ledger: ledgerField(),
  resources: whole(STARTING_RESOURCES),
  /** All the Resources awarded in play, spent or not. */
  resourcesEarned: whole(),
  keystones: count(),
  /** By item id, as are `active` and `used`. */
  merits: rows(meritState()),
  active: rows(flag()),
  used: rows(flag()),

  spent: group({ personal: count(), peripheral: count() }),
  sorcerous: count(),
  anima: whole(0, { min: 0, max: ANIMA.length - 1 }),
  limit: whole(0, { min: 0, max: MAX_LIMIT }),
  isBroken: flag(),
  /** The Great Curse has been provoked in this scene. */
  isTriggered: flag(),
  hasStunt: flag(),
});

export type ExaltData = Stored<typeof schema>;
export type Exalt = ActorWith<ReincarnatedExalt>;

export class ReincarnatedExalt extends actorModel(schema) {
  static override isCharacter = true;

  get exaltation() {
    return itemsOf(this.parent, ExaltationItem)[0];
  }

  get casteRow() {
    return this.exaltation?.system.castes.find(({ name }) => name === this.caste);
  }

  get accent(): string | undefined {
    return this.casteRow?.accent || this.exaltation?.system.accent;
  }

  get flare(): Flare | undefined {
    const step = ANIMA[this.anima];
    return step === "dim" ? undefined : step;
  }

  get progress(): Progress {
    const pace = this.exaltation?.system.pace;
    if (pace && game.settings.get(SYSTEM_ID, "reincarnatedDifferences")) return UNEVEN_PROGRESS[pace];
    return evenProgress(Number(game.settings.get(SYSTEM_ID, "reincarnatedSixth")));
  }

  /** The XP earned in play. What creation gave does not count. */
  get totalXp(): number {
    return Object.values(this.ledger).reduce(
      (sum, { kind, amount }) => sum + (kind === "award" ? amount : 0),
      0,
    );
  }

  get essence(): number {
    const essence = this.fixedEssence ?? essenceAt(this.totalXp, this.progress).essence;
    return Math.min(HIGHEST_RATING, Math.max(0, essence));
  }

  get armour() {
    return itemsOf(this.parent, GearItem).find(({ system }) => system.form === "armour" && system.isEquipped);
  }

  get heldMerits() {
    return itemsOf(this.parent, MeritItem).map((item) => {
      const { start, lowest } = item.system;
      return { item, ...(this.merits[item.id] ?? { ...start, rating: Math.max(start.rating, lowest) }) };
    });
  }

  /** Everything but traits and armour class that bears on a static value. */
  get bonuses(): { name: string; kind: string; amount: number }[] {
    const { parent, essence, armour } = this;
    const powers = itemsOf(parent, PowerItem).filter(({ id, system }) => isInForce(system, this.active[id]));
    const gear = itemsOf(parent, GearItem).filter((item) =>
      item.system.form === "armour" ? item === armour : item.system.isEquipped,
    );
    return [
      ...powers.flatMap(({ name, system }) =>
        system.effects.map((effect) => ({ name, kind: effect.kind, amount: amountOf(effect, essence) })),
      ),
      ...gear.map(({ name, system }) => ({ name, kind: system.bonus, amount: 1 })),
      ...this.heldMerits.map(({ item, rating, isExhausted }) => ({
        name: item.name,
        kind: "peripheralMotes",
        amount: isExhausted ? 0 : rating * item.system.motesPerDot,
      })),
      ...STATICS.map((kind) => ({ name: "", kind, amount: this.adjustments[kind] })),
    ];
  }

  get statics(): StaticValues {
    const { essence, attributes, abilities, bonuses } = this;
    return reincarnatedStatics({
      essence,
      attributes,
      abilities,
      bonuses,
      armor: this.armour?.system.weight,
    });
  }

  get motes(): Motes {
    const { personalMotes, peripheralMotes } = this.statics;
    return {
      personal: Math.max(0, personalMotes - this.spent.personal),
      peripheral: Math.max(0, peripheralMotes - this.spent.peripheral),
    };
  }

  get bars(): Bars<ExaltData> {
    const { health, personalMotes: personal, peripheralMotes: peripheral } = this.statics;
    const { motes } = this;
    const [value, max] = [motes.personal + motes.peripheral, personal + peripheral];
    // A bar pays as a Power does, and refills the Peripheral pool first.
    function set({ spent }: ExaltData, left: number) {
      const paid = drawMotes(Math.max(0, value - left), motes);
      const regained = Math.max(0, left - value);
      const toPeripheral = Math.min(regained, peripheral - motes.peripheral);
      spent.personal = personal - motes.personal + paid.personal - (regained - toPeripheral);
      spent.peripheral = peripheral - motes.peripheral + paid.peripheral - toPeripheral;
    }
    return { ...vitalsOf(this, health).bars, ...(max > 0 && { motes: { value, max, set } }) };
  }

  get statuses(): Status[] {
    return [
      ...vitalsOf(this, this.statics.health).statuses,
      ...(isBreaking(this) ? (["cursed"] as const) : []),
    ];
  }

  get bearer(): Bearer {
    const exalt = this.essence ? (this.exaltation?.system.lineage.toLowerCase() ?? "") : "mortal";
    return { treatment: "written", exalt, essence: this.essence };
  }
}
