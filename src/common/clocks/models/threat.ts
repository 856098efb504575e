import { count, group, list, richText, text, type Stored } from "../../../documents/fields.ts";
import { actorModel, type ActorWith } from "../../../documents/models.ts";
import { clockFields } from "./clock-fields.ts";

const schema = () => ({
  want: text(),
  /** The UUIDs of actors. */
  cast: list(text()),
  steps: list(text()),
  /** The days in which the calendar runs it out; 0 leaves it to the GM. */
  days: count(),
  clock: group(clockFields()),
  /** Not `description`, which Limited permission shows. */
  notes: richText(),
});

export type ThreatData = Stored<typeof schema>;
export type ThreatActor = ActorWith<Threat>;

/** Something that will happen unless it is stopped. As an actor it has receipts, undo and ownership. */
export class Threat extends actorModel(schema) {
  static override isOffstage = true;

  get accent(): string {
    return "blood";
  }
}
