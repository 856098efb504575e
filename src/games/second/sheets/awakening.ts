import { findActor } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { announce } from "../../../rolls/notice.ts";
import { releaseCharm } from "../changes/character.ts";
import { patronOf, requireLabour } from "../changes/labours.ts";
import { awaken } from "../changes/soul.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { castesOf } from "../rules/castes.ts";

/** Makes of a mortal what their finished ritual promised. The same card lets whoever led it release the Charm. */
export async function finishRitual(actor: Exalt, id: string): Promise<void> {
  const labour = requireLabour(actor.system, id, "");
  const { name, awakens, charm, patron: uuid } = labour;
  const found = findActor(uuid);
  const patron = has(found, SecondExalt) ? found : undefined;
  const parent = castesOf("halfCaste").find((kind) => kind === patron?.system.kind);
  const into = awakens === "halfCaste" ? awakens : "enlightened";
  const isSustained = patronOf(actor, labour) !== undefined;
  await announce(actor, {
    title: name,
    img: iconPath("enlightenment"),
    changes: [
      awaken.on(actor.uuid, { id, name, into, parent }),
      ...(isSustained ? [releaseCharm.on(uuid, { id: charm, name }, { timing: "click" })] : []),
    ],
  });
}
