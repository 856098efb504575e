/** What a click on a status icon in the token HUD does, when the icon stands for something on the sheet. */
import { inform, report, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { STATUSES, statusesOf } from "../../documents/vitals.ts";
import { announce } from "../../rolls/notice.ts";
import { overviewOf } from "../overview.ts";

/** False leaves the click to Foundry, whose icon is then only a marker. */
export async function answerClick(actor: GameActor, id: string, isOn: boolean): Promise<boolean> {
  const status = STATUSES.find((known) => known === id);
  if (!status || statusesOf(actor).includes(status) === isOn) return false;
  const label = say(`EH.Status.${status}`);
  const change = await (await overviewOf(actor))?.setStatus?.(actor, status, isOn);
  if (change) await announce(actor, { title: label, img: actor.img, changes: [change] }).catch(report);
  else if (!isOn)
    inform(
      say(`EH.Map.Status.${status === "cursed" ? "Curse" : "Health"}`, {
        name: nameOf(actor),
        status: label,
      }),
    );
  return Boolean(change) || !isOn;
}
