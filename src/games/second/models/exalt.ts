import { Artifact } from "../../../common/gear/models/artifact.ts";
import { committedMotes, poolBonus } from "../../../common/gear/models/carried.ts";
import { commitment } from "../../../common/gear/rules/attunement.ts";
import { AS_WRITTEN, type Bearer } from "../../../common/holder/rules/bearer.ts";
import { Principle } from "../../../common/principles/models/principle.ts";
import { virtueRating, VIRTUES, type Virtue } from "../../../common/principles/rules/principles.ts";
import { plightStatuses } from "../../../common/second-combat/models/stance.ts";
import { EXTRA_LEVELS } from "../../../common/second-combat/rules/plights.ts";
import type { Flare } from "../../../documents/anima-light.ts";
import { type Stored } from "../../../documents/fields.ts";
import { say } from "../../../documents/language.ts";
import { actorModel, itemsOf, type ActorWith } from "../../../documents/models.ts";
import { rememberedFor } from "../../../documents/prepared.ts";
import type { Bar, Bars, Outburst, Status } from "../../../documents/vitals.ts";
import { PHYSICAL, ratingIn, type Form } from "../rules/forms.ts";
import { conditionOf, levelsOf, setLevelsLeft, type Body, type Tier } from "../rules/health.ts";
import { byPool, FORMULAS, poolSize, poolsOf, sum, type Capacity, type Pool } from "../rules/motes.ts";
import { ceilingAtSea } from "../rules/sea.ts";
import { regain, spend } from "../rules/spending.ts";
import { animaLevel } from "../rules/spending.ts";
import {
  abilityKeys,
  abilityRating,
  dotsIn,
  isExaltKind,
  LIMIT_BREAK,
  type Attribute,
} from "../rules/traits.ts";
import { raised } from "./boons.ts";
import { exaltFields } from "./exalt-fields.ts";
import { charmsOf } from "./items.ts";
import { AnimalShape, VirtueFlaw } from "./soul-items.ts";
import { gainLimit, spendWillpower } from "./will.ts";

/** By caste, then by kind. Everyone else is gold. */
const ACCENTS: Record<string, string> = {
  air: "blue",
  earth: "white",
  water: "black",
  wood: "green",
  terrestrial: "red",
  lunar: "silver",
  sidereal: "violet",
  abyssal: "blood",
  infernal: "green",
  mortal: "brass",
  enlightened: "brass",
  spirit: "white",
};

export type ExaltData = Stored<typeof exaltFields>;

const FLARES = {
  dark: undefined,
  faint: "mark",
  bright: "glowing",
  aura: "burning",
  bonfire: "bonfire",
  totemic: "totemic",
} as const;

export class SecondExalt extends actorModel(exaltFields) {
  static override isCharacter = true;

  get accent(): string {
    return ACCENTS[this.caste] ?? ACCENTS[this.kind] ?? "gold";
  }

  get flare(): Flare | undefined {
    return this.hasAnima ? FLARES[animaLevel(this.anima)] : undefined;
  }

  get isExalt(): boolean {
    return isExaltKind(this.kind);
  }

  get hasAnima(): boolean {
    return this.isExalt || this.kind === "halfCaste";
  }

  get hasLimit(): boolean {
    return this.switches.limit ? this.switches.limit === "on" : this.isExalt;
  }

  get hasForms(): boolean {
    return this.switches.forms ? this.switches.forms === "on" : this.kind === "lunar";
  }

  get healsAsMortal(): boolean {
    return this.kind === "mortal" || this.kind === "enlightened";
  }

  get form(): Form {
    const { worn } = this.forms;
    return this.hasForms && (worn !== "animal" || this.shapes.animal) ? worn : "human";
  }

  /** The animal whose body is worn, unless it is a spirit shape that is only written in. */
  get wornShape() {
    const { worn, animal } = this.forms;
    if (!this.hasForms || worn === "human" || worn === "war") return undefined;
    return itemsOf(this.parent, AnimalShape).find(({ id, system }) =>
      worn === "spirit" ? system.isTotem : id === animal,
    );
  }

  /** The forms, with the knack that Charms give unless a higher one is written in. */
  get shapes() {
    const { war, animal } = this.forms;
    const held = itemsOf(this.parent, AnimalShape);
    const totem = held.find(({ system }) => system.isTotem);
    const { category, attributes } = totem?.system ?? this.forms.spirit;
    const learned = sum(charmsOf(this.parent).map(({ system }) => system.adds.knack));
    return {
      spirit: { name: totem?.name ?? this.forms.spirit.name, img: totem?.img, category, attributes },
      war: { ...war, knack: Math.max(war.knack, learned) },
      animal: held.find(({ id }) => id === animal)?.system,
    };
  }

  /** An Attribute in the form that the character wears. */
  attribute(key: Attribute): number {
    const physical = PHYSICAL.find((known) => known === key);
    const own = this.attributes[key];
    const worn = physical && this.form !== "human" ? ratingIn(this.form, physical, own, this.shapes) : own;
    return raised(this, key, worn);
  }

  /** An Ability by its key on either list, as far as the footing allows. Waves do not trouble a Water anima. */
  ability(name: string): number {
    const isSteady =
      this.waters === "rough" && Object.values(this.animas).some(({ power }) => power === "water");
    const ceiling = ceilingAtSea(this, isSteady ? "calm" : this.waters, name);
    return Math.min(ceiling, raised(this, name, abilityRating(this, name)));
  }

  get abilityKeys(): readonly string[] {
    return abilityKeys(this.isClassic);
  }

  dotsIn(trait: string): number {
    return dotsIn(this, trait);
  }

  virtue(virtue: Virtue): number {
    if (this.keepsVirtues) return this.virtues[virtue];
    const principles = itemsOf(this.parent, Principle).map(({ system }) => system);
    return virtueRating(principles, virtue);
  }

  /** What Charms, artifacts and the sheet's own adjustment add to a pool, or to the health levels of one penalty. */
  added(to: Tier | Pool): number {
    const fromItems = () =>
      (to === "personal" ? poolBonus(this.parent, "motes") : 0) +
      sum(charmsOf(this.parent).map(({ system }) => system.adds[to]));
    return this.adjust[to] + rememberedFor(this.parent, `added ${to}`, fromItems);
  }

  get capacity(): Capacity {
    const virtues = VIRTUES.map((virtue) => this.virtue(virtue));
    const soul = { essence: this.essence, willpower: this.willpower.rating, virtues };
    const sizes = byPool((pool) => Math.max(0, poolSize(FORMULAS[this.kind][pool], soul) + this.added(pool)));
    const personal = itemsOf(this.parent, Artifact).map(({ system }) =>
      system.personal ? commitment(system.motes, system.bond) : 0,
    );
    return { ...sizes, attuned: committedMotes(this.parent), attunedPersonal: sum(personal) };
  }

  get pools() {
    return poolsOf(this, this.capacity);
  }

  get willpowerLeft(): number {
    return Math.max(0, this.willpower.rating - this.willpower.spent);
  }

  get body(): Body {
    return {
      levels: this.isExtra ? EXTRA_LEVELS : levelsOf((tier) => this.added(tier)),
      stamina: this.attribute("stamina"),
    };
  }

  get condition() {
    return conditionOf(this.body, this.wounds);
  }

  get isDown(): boolean {
    return this.condition.state !== "well";
  }

  get bars(): Bars<ExaltData> {
    const { body, condition, capacity } = this;
    const { personal, peripheral } = poolsOf(this, capacity);
    const held = personal.value + peripheral.value;
    const motes: Bar<ExaltData> = {
      value: held,
      max: Math.max(0, capacity.personal + capacity.peripheral - personal.committed - peripheral.committed),
      set: (draft, left) =>
        left < held ? spend(draft, capacity, held - Math.max(0, left)) : regain(draft, left - held),
    };
    const set = ({ wounds }: ExaltData, left: number) => setLevelsLeft(wounds, body, left);
    return { health: { value: condition.left, max: condition.size, set }, ...(motes.max > 0 && { motes }) };
  }

  get outburst(): Outburst {
    const [flaw] = itemsOf(this.parent, VirtueFlaw);
    const note = flaw ? say("EH.Second.Curse.Outburst", { flaw: flaw.name }) : "";
    return { headline: "EH.Card.Headline.limit", note };
  }

  get statuses(): Status[] {
    const { state } = this.condition;
    return [
      ...plightStatuses(this.parent),
      ...(state === "well" ? [] : [state]),
      ...(this.hasLimit && (this.limit >= LIMIT_BREAK || this.curse.lasts) ? ["cursed" as const] : []),
    ];
  }

  get bearer(): Bearer {
    const capacity = () => this.capacity;
    return {
      treatment: AS_WRITTEN,
      exalt: this.kind,
      caste: this.caste,
      essence: this.essence,
      virtues: this.keepsVirtues ? this.virtues : undefined,
      // Read only on demand, because the capacity itself asks for the bearer.
      get motes() {
        const { personal, peripheral } = capacity();
        return personal + peripheral;
      },
      motesLeft: (isPersonal) => this.pools.personal.value + (isPersonal ? 0 : this.pools.peripheral.value),
      pay: (draft: ExaltData, { willpower, limit }) => {
        spendWillpower(draft, this.parent, willpower);
        if (this.hasLimit) gainLimit(draft, limit);
      },
    };
  }
}

export type Exalt = ActorWith<SecondExalt>;
