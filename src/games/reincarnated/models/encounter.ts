import { count, flag, group, oneOf, rows, text, whole, type Stored } from "../../../documents/fields.ts";
import { actorModel, type ActorWith } from "../../../documents/models.ts";

const schema = () => ({
  goal: text(),
  players: count(4),
  round: count(1),
  /** By actor id, the last round in which each of the party acted. */
  acted: rows(count()),
  isOver: flag(),
  issues: rows(
    group({
      name: text(),
      size: whole(3, { min: 1, max: 20 }),
      isPersuasion: flag(),
      party: count(),
      rivals: count(),
      holder: oneOf(["", "party", "rivals"]),
    }),
  ),
});

export type EncounterData = Stored<typeof schema>;
export type EncounterActor = ActorWith<Encounter>;

/** A scene that is won by settling its Key Issues. */
export class Encounter extends actorModel(schema) {
  static override isOffstage = true;

  get accent(): string {
    return "violet";
  }
}
