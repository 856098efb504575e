import { holdingsSchema } from "../../../common/holder/models/state.ts";
import type { Bearer } from "../../../common/holder/rules/bearer.ts";
import { ledgerField } from "../../../common/ledger/models/ledger-field.ts";
import { grimoireFields } from "../../../common/summoning/models/fields.ts";
import type { Flare } from "../../../documents/anima-light.ts";
import {
  count,
  flag,
  group,
  keyedBy,
  oneOf,
  richText,
  rows,
  text,
  whole,
} from "../../../documents/fields.ts";
import { say } from "../../../documents/language.ts";
import { actorModel, itemsOf, type ActorWith } from "../../../documents/models.ts";
import type { Bars, Outburst, Status } from "../../../documents/vitals.ts";
import { artifactLimit, canAttune, materialWeight } from "../rules/artifact-limit.ts";
import { ANIMA, untrained } from "../rules/character.ts";
import { curseOf } from "../rules/curse.ts";
import type { Discipline } from "../rules/discipline.ts";
import { CHARACTER_KINDS, OPEN_SKILLS, PASSIONS, SKILL_KEYS, STATS } from "../rules/traits.ts";
import { grantsOf, vitalsOf, type Vitals } from "../rules/vitals.ts";
import { storedBar, trackVitals } from "./bars.ts";
import { DisciplineModel } from "./discipline.ts";
import { playFields } from "./play-fields.ts";

/** By caste, then by kind. Everyone else is gold. */
const ACCENTS: Record<string, string> = {
  air: "blue",
  earth: "white",
  fire: "red",
  water: "black",
  wood: "green",
  lunar: "silver",
  sidereal: "violet",
  terrestrial: "red",
  abyssal: "blood",
  infernal: "green",
  alchemical: "brass",
  dragonKing: "green",
  commonRaksha: "violet",
  nobleRaksha: "violet",
  jadeborn: "white",
  ghost: "silver",
  mortal: "brass",
};

/** Sheets draw a dot or a box for each point, so these stop far above any real character. */
const rating = (initial = 0) => whole(initial, { min: 0, max: 100 });
const boxes = () => whole(0, { min: -500, max: 500 });

const schema = () => ({
  kind: oneOf(CHARACTER_KINDS),
  caste: text(),
  concept: text(),
  anima: text(),
  description: richText(),
  howToPlay: text(),
  stats: keyedBy(STATS, () => rating(1)),
  essence: rating(1),
  skills: rows(
    group({ skill: oneOf(SKILL_KEYS), topic: text(), rating: rating(), excellency: rows(rating()) }),
  ),
  passions: keyedBy(PASSIONS, () => text()),
  problems: rows(group({ text: text() })),
  paths: rows(
    group({ ranks: rating(), forced: flag(), shift: whole(), initiated: count(), aspects: rows(text()) }),
  ),
  primaryVirtue: text(),
  allowed: rows(count()),
  ledger: ledgerField(),
  built: flag(),
  motes: group({ value: count(), max: count(), fading: count() }),
  realm: text("creation"),
  curseTics: count(),
  sustained: rows(flag()),
  shape: group({ id: text(), isHybrid: flag() }),
  stuntBank: count(),
  inspired: count(),
  adjust: group({ motes: whole(), health: boxes(), dying: boxes(), artifacts: whole() }),
  ...playFields(),
  ...holdingsSchema(),
  ...grimoireFields(),
});

export class WorxExalt extends actorModel(schema) {
  static override isCharacter = true;

  /** With these, the model is the `Character` in play, Active Effects included. */
  declare disciplines: Discipline[];
  declare vitals: Vitals;

  /** A copy of the stored data, for inputs and purchases. */
  get stored() {
    return this.toObject();
  }

  get bearer(): Bearer {
    const { kind, caste, essence } = this;
    return {
      treatment: { attunesGear: true },
      // To the rules for gear, a mortal is whoever cannot attune.
      exalt: grantsOf(this, "attune").length ? kind.replace("mortal", "enlightened") : "mortal",
      caste,
      essence,
      admits: (family) => canAttune(this, family),
      artifactLimit: {
        limit: artifactLimit(this),
        adjust: (family) => materialWeight(this, family),
      },
    };
  }

  get accent(): string {
    return ACCENTS[this.caste] ?? ACCENTS[this.kind] ?? "gold";
  }

  /** It flares when its player says so, and not by the motes spent. */
  get flare(): Flare | undefined {
    return this.sustained[ANIMA] ? "burning" : undefined;
  }

  get bars(): Bars {
    return {
      ...trackVitals(this.vitals, this).bars,
      ...(this.motes.max && { motes: storedBar(this, "motes") }),
    };
  }

  get outburst(): Outburst {
    return { headline: "EH.Worx.Curse.Breaks", note: say("EH.Worx.Curse.Playing") };
  }

  get statuses(): Status[] {
    return [
      ...trackVitals(this.vitals, this).statuses,
      ...(curseOf(this).isBroken ? ["cursed" as const] : []),
    ];
  }

  /** Only bought skills are stored, and an Active Effect needs a rating to change. */
  override prepareBaseData(): void {
    for (const skill of SKILL_KEYS) if (!OPEN_SKILLS.includes(skill)) this.skills[skill] ??= untrained(skill);
  }

  override prepareDerivedData(): void {
    for (const skill of Object.values(this.skills)) skill.rating = Math.max(0, Math.round(skill.rating) || 0);
    const paths = itemsOf(this.parent, DisciplineModel).map((item) => item.system.discipline);
    // Two copies of a path share their ranks, and must not grant everything twice.
    this.disciplines = [...new Map(paths.map((path) => [path.key, path])).values()];
    if (!this.parent.items.has(this.shape.id)) this.shape.id = "";
    this.vitals = vitalsOf(this);
    this.motes.max = this.vitals.maxMotes;
  }
}

export type Exalt = ActorWith<WorxExalt>;
