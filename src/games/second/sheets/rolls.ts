import template from "#templates/games/second/sheets/rolls.hbs";
import { durationText } from "../../../common/calendar/words.ts";
import { clockContext } from "../../../common/clocks/drawing.ts";
import { say } from "../../../documents/language.ts";
import { imageOf } from "../../../documents/secrecy.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { productName, workOn } from "../changes/crafting.ts";
import {
  beginLabour,
  dropLabour,
  isCraft,
  labourClock,
  requireLabour,
  turnLabour,
} from "../changes/labours.ts";
import type { Exalt } from "../models/exalt.ts";
import { previewOf } from "../rolling/arming.ts";
import { INNER_ROLLS } from "../rolling/listed-rolls.ts";
import { laboursOf } from "../rolling/tasks.ts";
import { daysBeforeRoll } from "../rules/crafting.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { byLabel, traitName, traitOptions } from "../words.ts";
import { labourTraits } from "./items/charm-effects.ts";
import type { Panel } from "./panel.ts";

const NEW_LABOUR = {
  labourName: "",
  labourTrait: "willpower",
  labourGoal: "10",
  labourDifficulty: "1",
  labourInterval: "",
};

const INNER_TERMS: Record<string, string> = {
  "roll:willpower": "EH.Term.second.willpower",
  "roll:essence": "EH.Term.second.essence",
  morning: "EH.Term.second.conviction",
};

const tell = (actor: Exalt, id: string, change: Change) =>
  announce(actor, { title: actor.system.labours[id]?.name ?? "", img: imageOf(actor), changes: [change] });

export const rollsPanel: Panel = {
  async render({ subject: actor, state, editable }, tray) {
    const { system } = actor;
    const preview = (roll: string) => previewOf(actor, roll, tray);
    const abilities = traitOptions(system.abilityKeys)
      .sort(byLabel)
      .map(async ({ id: key, label }) => {
        const shown = await preview(`roll:${key}`);
        return {
          ...shown,
          name: label,
          termKey: `EH.Term.second.trait.${key}`,
          note: traitName(shown.task.attribute ?? ""),
          isUntrained: !system.ability(key),
        };
      });
    const others = INNER_ROLLS.map(async (roll) => {
      const shown = await preview(roll);
      return {
        ...shown,
        name: shown.task.title,
        termKey: INNER_TERMS[roll] ?? "EH.Term.second.virtue",
        hasChance: !shown.task.isCounted,
      };
    });
    const labours = laboursOf(actor).map(async (labour) => {
      const isOpen = labour.state === "open";
      const days = isOpen ? daysBeforeRoll(labour) : 0;
      return {
        ...labour,
        ...clockContext(labourClock(labour), { mayTurn: editable }),
        status: say(`EH.Second.Play.Labour.State.${labour.state}`, { rolls: labour.rolls }),
        next: isOpen &&
          !days && { ...(await preview(`labour:${labour.id}`)), name: labour.name, note: labour.interval },
        wait: days > 0 && durationText(days),
        awakening:
          labour.state === "done" &&
          (labour.awakens === "enlightened" || labour.awakens === "halfCaste") &&
          say(`EH.Second.Ritual.Awaken.${labour.awakens}`),
        product: labour.state === "done" && isCraft(labour) && productName(labour),
      };
    });
    return template({
      editable,
      attributes: ATTRIBUTES.map((id) => {
        const isArmed = tray.choice("attribute") === id;
        return { id, label: traitName(id), rating: system.attribute(id), isArmed, next: isArmed ? "" : id };
      }),
      abilities: await Promise.all(abilities),
      others: await Promise.all(others),
      labours: await Promise.all(labours),
      form: state.labour && { ...NEW_LABOUR, ...state, traits: labourTraits(system.abilityKeys) },
    });
  },

  actions: {
    async beginLabour(page) {
      const { subject, state } = page;
      const { labourName, labourTrait, labourGoal, labourDifficulty, labourInterval } = {
        ...NEW_LABOUR,
        ...state,
      };
      const name = labourName.trim() || say("EH.Second.Play.Labour.Title");
      const terms = {
        name,
        roll: labourTrait,
        goal: Number(labourGoal),
        difficulty: Number(labourDifficulty),
      };
      const changes = [
        beginLabour.on(subject.uuid, { ...terms, id: foundry.utils.randomID(), interval: labourInterval }),
      ];
      await announce(subject, { title: name, img: imageOf(subject), changes });
      state.labour = "";
      page.redraw();
    },

    awaken: async ({ subject }, { labour = "" }) =>
      (await import("./awakening.ts")).finishRitual(subject, labour),

    openWorkshop: async ({ subject }) => (await import("./workshop.ts")).openWorkshop(subject),

    turnClock: ({ subject }, { labour: id = "", by }) =>
      tell(subject, id, turnLabour.on(subject.uuid, { id, by: Number(by) })),

    putInTime({ subject }, { labour: id = "" }) {
      const labour = requireLabour(subject.system, id, "");
      return tell(
        subject,
        id,
        workOn.on(subject.uuid, { id, name: labour.name, days: daysBeforeRoll(labour) }),
      );
    },

    dropLabour: ({ subject }, { labour: id = "" }) => tell(subject, id, dropLabour.on(subject.uuid, { id })),
  },
};
