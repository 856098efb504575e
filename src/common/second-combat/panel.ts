/** The manoeuvres of one fighter, for a character's Combat tab, a demon's sheet and the battle window. */
import template from "#templates/common/second-combat/manoeuvres.hbs";
import { requireChoice } from "../../dice/limits.ts";
import { refusal, say } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import { fire } from "../../rolls/fire.ts";
import { makeChanges } from "../../rolls/intents.ts";
import { announce } from "../../rolls/notice.ts";
import type { Tray } from "../../rolls/roller.ts";
import type { Actions } from "../../ui/view.ts";
import { ownFighter } from "../battle/control.ts";
import { actorsAround, relationOf } from "../gear/auras.ts";
import { deedsOf } from "./deeds.ts";
import { clinchFault } from "./handling.ts";
import { inflicting } from "./inflicting.ts";
import { isFighter } from "./models/stance.ts";
import type { poolPreview } from "./plans.ts";
import { takeCover } from "./plight-changes.ts";
import { plightLines } from "./plight-words.ts";
import { plightsOf } from "./plights.ts";
import { COVERS, PLIGHTS } from "./rules/plights.ts";

type Previewer = (roll: string) => ReturnType<typeof poolPreview>;

function wardsFor(actor: GameActor, tray: Tray) {
  const near = new Set([...actorsAround(actor), ...tray.targets]);
  return [...near]
    .filter((other) => isFighter(other) && other.uuid !== actor.uuid && relationOf(actor, other) !== "foes")
    .map((other) => ({ id: other.uuid, label: nameOf(other) }));
}

export async function renderManoeuvres(actor: GameActor, tray: Tray, previewOf: Previewer): Promise<string> {
  if (!isFighter(actor)) return "";
  const deeds = deedsOf(actor).map(async (deed) => {
    const { dice, hasChance, chance, typical, obstacle } =
      (deed.isRolled && (await previewOf(deed.action))) || {};
    // A button has room for only one of the typical odds.
    return { ...deed, dice, hasChance, chance, typical: typical?.[1], hint: obstacle ?? deed.hint };
  });
  const present = plightsOf(actor);
  return template({
    uuid: actor.uuid,
    targets: JSON.stringify(tray.targets.map(({ uuid }) => uuid)),
    isOwner: actor.isOwner,
    isGM: game.user.isGM,
    lines: plightLines(actor),
    deeds: await Promise.all(deeds),
    wards: clinchFault(actor) ? [] : wardsFor(actor, tray),
    cover: actor.system.cover,
    covers: COVERS.map((id) => ({ id, label: say(`EH.Fight.Cover.${id || "none"}`) })),
    plights: PLIGHTS.filter((id) => !present.includes(id)).map((id) => ({
      id,
      label: say(`EH.Fight.Plight.${id}`),
    })),
  });
}

export const manoeuvreActions: Actions<unknown> = {
  manoeuvre(_page, data) {
    const targets = (JSON.parse(data.aimed ?? "[]") as string[]).flatMap((uuid) => findActor(uuid) ?? []);
    return fire(ownFighter(data), data.roll ?? "", { targets });
  },

  async defendOther(page, data) {
    const ward = findActor(data.value);
    if (ward) await fire(ownFighter(data), "deed:defend", { targets: [ward] });
    page.redraw();
  },

  takeCover: (_page, data) =>
    makeChanges(say("EH.Fight.CoverLabel"), [
      takeCover.on(ownFighter(data).uuid, { cover: requireChoice("cover", data.value ?? "", COVERS) }),
    ]),

  async addPlight(page, data) {
    if (!data.value) return;
    const [actor, plight] = [ownFighter(data), requireChoice("plight", data.value, PLIGHTS)];
    const [title, changes] = [say(`EH.Fight.Plight.${plight}`), await inflicting(actor, [plight])];
    page.redraw();
    if (!changes.length)
      throw refusal(`EH.Fight.Error.${plight === "disarmed" ? "Unarmed" : "Immune"}`, {
        name: nameOf(actor),
      });
    await announce(actor, { title, img: imageOf(actor), changes });
  },

  async endPlight(_page, data) {
    const actor = ownFighter(data);
    const line = plightLines(actor).find(({ id }) => id === data.plight);
    if (line)
      await announce(actor, { title: say("EH.Fight.Ended"), img: imageOf(actor), changes: [line.end()] });
  },

  hazard: async (_page, { fighter }) => (await import("./hazard-window.ts")).openHazards(findActor(fighter)),
};
