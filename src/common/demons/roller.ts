import { refusal, say } from "../../documents/language.ts";
import { noticePlan } from "../../rolls/notice.ts";
import type { Roller } from "../../rolls/roller.ts";
import { WRITTEN, type DemonActor } from "./models/demon.ts";
import { charmLines, charmRows } from "./sheets/charms.ts";
import { faceOf } from "./shown-face.ts";

/** A demon rolls as the face that it shows. Any face can post a Charm, as "charm:0". */
export default {
  rolls: async (demon, tray) => [
    ...(await (await faceOf(demon)).rolls(demon, tray)),
    ...charmRows(demon).flatMap(({ index, name, trials }) => [
      { action: `charm:${index}`, label: say("EH.Demon.Post", { name }) },
      ...trials.map(({ roll, label }) => ({
        action: roll,
        label: say("EH.Integration.RollOf", { name, roll: label }),
      })),
    ]),
  ],

  chips: async (demon, targets) => (await faceOf(demon)).chips(demon, targets),

  async plan(demon, action, tray) {
    if (demon.system.hasLeft) throw refusal("EH.Service.Error.HasLeft", { name: demon.name });
    const charm = demon.system.charms[Number(/^charm:(\d+)$/.exec(action)?.[1])];
    if (charm)
      return noticePlan(demon, {
        title: charm.name,
        img: demon.img,
        lines: charmLines(charm, demon.system.shownFace === WRITTEN),
      });
    return (await faceOf(demon)).plan(demon, action, tray);
  },
} satisfies Roller<DemonActor>;
