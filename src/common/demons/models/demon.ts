import {
  count,
  flag,
  group,
  keyedBy,
  largeCount,
  list,
  oneOf,
  optionalWhole,
  richText,
  rows,
  text,
  whole,
  type Stored,
} from "../../../documents/fields.ts";
import { gameOfType } from "../../../documents/games.ts";
import { actorModel, has, type ActorWith, type GameActor } from "../../../documents/models.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import type { Bars, Status } from "../../../documents/vitals.ts";
import { holdingsSchema } from "../../holder/models/state.ts";
import type { Bearer } from "../../holder/rules/bearer.ts";
import { stanceFields } from "../../second-combat/models/stance.ts";
import { EXTRA_LEVELS } from "../../second-combat/rules/plights.ts";
import { currentGame } from "../../settings.ts";
import { demonFaces, facesField } from "../faces.ts";
import { ATTRIBUTES, DAMAGE_KINDS, FED_VALUES, MAX_RATING, NATURES, SCOPES, VALUES } from "../rules/demon.ts";
import { SERVICE_STATES } from "../rules/service.ts";
import { figureOf } from "../rules/values.ts";
import { healthOf, type Health } from "../rules/wounds.ts";
import { hardMovesField } from "./hard-moves.ts";

/** The id of the demon's own face, the stat block of the Fast Demon guide. */
export const WRITTEN = "written";

export const writtenFields = () => ({
  wounds: keyedBy(DAMAGE_KINDS, () => count()),
  /** What Charms have left on the demon until the scene ends. */
  conditions: rows(group({ name: text(), penalty: count(), scope: oneOf(SCOPES), isImmunity: flag() })),
});
export type Written = Stored<typeof writtenFields>;

export const writtenOf = (data: { faces: object }): Written => (data.faces as { written: Written }).written;

const rating = (initial = 0) => whole(initial, { min: 0, max: MAX_RATING });
const bonus = () => whole(0, { min: -MAX_RATING, max: MAX_RATING });

const weapon = () =>
  group({
    name: text(),
    speed: rating(5),
    accuracy: bonus(),
    defence: bonus(),
    rate: rating(1),
    range: text(),
    modes: list(group({ label: text(), damage: bonus(), kind: oneOf(DAMAGE_KINDS) })),
  });

const charm = () =>
  group({
    name: text(),
    keywords: text(),
    text: text(),
    bonus: rating(),
    bonusScope: oneOf(SCOPES),
    ease: rating(),
    resist: text(),
    cases: list(group({ label: text(), difficulty: rating(1), willpower: rating() })),
    penalty: rating(),
    scope: oneOf(SCOPES),
    levels: rating(),
    kind: oneOf(DAMAGE_KINDS),
  });

const schema = () => ({
  epithet: text(),
  nature: oneOf(NATURES),
  description: richText(),
  purpose: text(),
  drawback: text(),
  uses: list(text()),
  enlightenment: rating(2),
  physical: rating(3),
  social: rating(3),
  mental: rating(3),
  styles: list(group({ id: text(), name: text(), attribute: oneOf(ATTRIBUTES), rating: rating(6) })),
  arms: list(weapon()),
  armour: group({ name: text(), soak: rating() }),
  feeds: keyedBy(FED_VALUES, () => text()),
  overrides: keyedBy(VALUES, () => optionalWhole()),
  urge: text(),
  threats: hardMovesField(),
  charms: list(charm()),
  /** The id of the user who plays it. Its ownership and its tokens' side follow this. */
  summoner: text(),
  service: group({
    state: oneOf(SERVICE_STATES),
    /** The UUID of the character who summoned it. */
    master: text(),
    task: text(),
    terms: list(text()),
    /** The world time at which its service ends, or 0 if no date does. */
    until: largeCount(),
  }),
  /** The face that the GM chose for this demon. If blank, it shows the face of the world's game. */
  face: text(),
  faces: facesField(),
  ...holdingsSchema(),
  ...stanceFields(),
});

export type DemonData = Stored<typeof schema>;

/** The face of every demon that has not been given its own. */
export const worldFace = (): string =>
  demonFaces.has(currentGame()) && !game.settings.get(SYSTEM_ID, "demonsAsWritten") ? currentGame() : WRITTEN;

const ACCENTS = { demon: "brass", elemental: "green", ghost: "silver", spirit: "blue", mortal: "white" };

export class Demon extends actorModel(schema) {
  get shownFace(): string {
    return demonFaces.has(this.face) ? this.face : worldFace();
  }

  /**
   * The games that it can take part in. The written face serves every game without a face of its own, and the world's
   * game if the GM chose that.
   */
  get games(): string[] {
    if (this.shownFace !== WRITTEN) return [this.shownFace];
    const faceless = [...gameOfType.values()].filter((id) => !demonFaces.has(id));
    return worldFace() === WRITTEN ? [...faceless, currentGame()] : faceless;
  }

  /** Whether its face plays by the stat block's figures. */
  get hasFigures(): boolean {
    return !demonFaces.get(this.shownFace)?.hidesFigures;
  }

  get writtenHealth(): Health {
    const most = this.isExtra ? EXTRA_LEVELS.length + 1 : MAX_RATING;
    return healthOf(Math.min(most, figureOf(this, "healthLevels").value), writtenOf(this).wounds);
  }

  get bars(): Bars | undefined {
    return demonFaces.get(this.shownFace)?.vitals?.(this).bars;
  }

  get statuses(): Status[] {
    return this.hasLeft ? ["incapacitated"] : (demonFaces.get(this.shownFace)?.vitals?.(this).statuses ?? []);
  }

  /** It has been sent back to where it was summoned from. */
  get hasLeft(): boolean {
    return this.service.state === "released" || this.service.state === "banished";
  }

  override async _preUpdate(changes: object) {
    if (foundry.utils.hasProperty(changes, "system.summoner"))
      await (await import("../allegiance.ts")).followSummoner(this.parent, this.summoner, changes);
  }

  get isDown(): boolean {
    return this.hasLeft || this.writtenHealth.isDown;
  }

  get accent(): string {
    return ACCENTS[this.nature];
  }

  get bearer(): Bearer {
    return {
      treatment: demonFaces.get(this.shownFace)?.treatment ?? {},
      exalt: this.nature === "mortal" && !this.enlightenment ? "mortal" : "spirit",
      essence: this.enlightenment,
    };
  }
}

export type DemonActor = ActorWith<Demon>;

/**
 * Whether a demon shows a game's face. A game may change a demon only then, since the change would otherwise be
 * invisible.
 */
export const showsFace = (actor: GameActor | undefined, face: string): boolean =>
  has(actor, Demon) && actor.system.shownFace === face;
