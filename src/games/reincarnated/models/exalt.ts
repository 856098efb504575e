import { clockFields } from "../../../common/clocks/models/clock-fields.ts";
import { holdingsSchema } from "../../../common/holder/models/state.ts";
import { AS_WRITTEN, type Bearer } from "../../../common/holder/rules/bearer.ts";
import { ledgerField } from "../../../common/ledger/models/ledger-field.ts";
import { grimoireFields } from "../../../common/summoning/models/fields.ts";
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
import { say } from "../../../documents/language.ts";
import { actorModel, itemsOf, type ActorWith, type GameItem } from "../../../documents/models.ts";
import { rememberedFor, settled } from "../../../documents/prepared.ts";
import type { Bars, Outburst, Status } from "../../../documents/vitals.ts";
import { ABILITY_KINDS, ANIMA, ATTRIBUTES, HIGHEST_RATING, MAX_LIMIT } from "../rules/constants.ts";
import { essenceReachedBy, xpEarned, type Progress } from "../rules/essence.ts";
import { drawMotes, isBreaking, type Motes } from "../rules/motes.ts";
import { STATICS, type StaticValues } from "../rules/statics.ts";
import { essenceOf, meritsOf, progressOf, staticsFrom, wornAmong } from "./derived.ts";
import { sourceOfEffect } from "./held-powers.ts";
import { ExaltationItem, meritState } from "./items.ts";
import { stateFields, vitalsOf } from "./state.ts";

export const STARTING_RESOURCES = 20;
export const MOST_RESOURCES = 100_000;

const rating = (initial: number) => whole(initial, { min: 0, max: HIGHEST_RATING });

const funds = (initial: number, min = -MOST_RESOURCES) => whole(initial, { min, max: MOST_RESOURCES });

const schema = () => ({
  ...holdingsSchema(),
  ...grimoireFields(),
  ...stateFields(),
  description: richText(),
  howToPlay: text(),
  isBuilt: flag(),
  isPermitted: flag(),
  caste: text(),
  banner: text(),
  curse: group({ flaw: text(), trigger: text(), outburst: text() }),
  facts: group({ history: text(), accomplishment: text() }),
  languages: group({ local: text(), shared: text() }),

  attributes: keyedBy(ATTRIBUTES, () => rating(1)),
  abilities: rows(rating(0)),
  customAbilities: rows(group({ name: text(), kind: oneOf(ABILITY_KINDS), about: text() })),
  granted: text(),
  favored: list(text()),
  specialties: rows(text()),
  extraSpecialties: rows(list(text())),
  /** Stands in for the Essence that XP gives; 0 makes a mortal. */
  fixedEssence: optionalWhole(),
  adjustments: keyedBy(STATICS, () => whole()),

  ledger: ledgerField(),
  resources: funds(STARTING_RESOURCES),
  /** All the Resources awarded in play, spent or not. */
  resourcesEarned: funds(0),
  keystones: funds(0, 0),
  /** By item id. */
  merits: rows(meritState()),
  projects: rows(
    group({
      ...clockFields(),
      name: text(),
      scale: count(),
      price: count(1),
      paid: group({ resources: count(), keystones: count() }),
      ignoredSetbacks: count(),
      faces: list(count()),
      isTroubled: flag(),
      isRuined: flag(),
    }),
  ),

  spent: group({ personal: count(), peripheral: count() }),
  sorcerous: count(),
  /** The id of the one Spell that those motes were shaped for. Blank lets any Spell use them. */
  shapedFor: text(),
  anima: whole(0, { min: 0, max: ANIMA.length - 1 }),
  limit: whole(0, { min: 0, max: MAX_LIMIT }),
  isBroken: flag(),
  /** The Great Curse has been provoked in this scene. */
  isTriggered: flag(),
  hasStunt: flag(),

  /** The id of the animal shape that is worn. Blank is the Exalt's own body. */
  shape: text(),
  spiritShape: text(),
  /** A flaring anima lends three of the spirit shape's boons and a bane, in place of two boons. */
  isDeepBlend: flag(),
  tell: text(),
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
    if (step === "dim") return undefined;
    return step !== "bonfire" && sourceOfEffect(this.parent, "veil") ? undefined : step;
  }

  get items(): GameItem[] {
    return rememberedFor(this.parent, "items", () => settled(this.parent.items.contents as GameItem[]));
  }

  get progress(): Progress {
    return progressOf(this.items);
  }

  get totalXp(): number {
    return xpEarned(Object.values(this.ledger));
  }

  get essence(): number {
    return essenceOf(this, this.items);
  }

  /** For the row of an award on its card. */
  noteOnAward(entry: string): string | undefined {
    const essence = this.fixedEssence === null && essenceReachedBy(this.ledger, entry, this.progress);
    return essence ? say("EH.Reincarnated.Award.Reaches", { essence }) : undefined;
  }

  get armour() {
    return wornAmong(this.items);
  }

  get heldMerits() {
    return meritsOf(this, this.items);
  }

  get statics(): StaticValues {
    const work = () => staticsFrom(this, this.items);
    return this.parent.system === this ? rememberedFor(this.parent, staticsFrom, work) : work();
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
    // A loss comes from Personal motes first, and a gain goes to Peripheral motes first.
    function set({ spent }: ExaltData, left: number) {
      const paid = drawMotes(Math.max(0, value - left), motes);
      const regained = Math.max(0, left - value);
      const toPeripheral = Math.min(regained, peripheral - motes.peripheral);
      spent.personal = personal - motes.personal + paid.personal - (regained - toPeripheral);
      spent.peripheral = peripheral - motes.peripheral + paid.peripheral - toPeripheral;
    }
    return { ...vitalsOf(this, health).bars, ...(max > 0 && { motes: { value, max, set } }) };
  }

  get outburst(): Outburst {
    return {
      headline: "EH.Card.Headline.limit",
      note: this.curse.outburst || say("EH.Reincarnated.Curse.TakesOver"),
    };
  }

  get statuses(): Status[] {
    return [
      ...vitalsOf(this, this.statics.health).statuses,
      ...(isBreaking(this) ? (["cursed"] as const) : []),
    ];
  }

  get bearer(): Bearer {
    const exalt = this.essence ? (this.exaltation?.system.lineage.toLowerCase() ?? "") : "mortal";
    return { treatment: AS_WRITTEN, exalt, essence: this.essence };
  }
}
