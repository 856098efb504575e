/** The controls of a Lunar's forms. The tab itself loads when it is first shown. */
import { say } from "../../../documents/language.ts";
import type { Exalt, SecondExalt } from "../models/exalt.ts";
import { FORMS, WEARABLE } from "../rules/forms.ts";
import type { Panel } from "./panel.ts";

/** Without the knack there is no war form, unless it is already worn. */
export const formsOf = ({ forms, shapes }: SecondExalt) =>
  FORMS.filter((form) => form !== "war" || shapes.war.knack > 0 || forms.worn === form);

/** For the buttons in the masthead. A hunted shape has one only while it is worn. */
export function formButtons({ system }: Exalt) {
  if (!system.hasForms) return false;
  const own = formsOf(system).map((id) => ({
    id,
    label: say(`EH.Second.Form.Name.${id}`),
    isWorn: system.form === id,
  }));
  return system.form === "animal"
    ? [...own, { id: "animal", label: system.wornShape?.name, isWorn: true }]
    : own;
}

const shifting = () => import("./shapeshifting.ts");

export const formsPanel: Panel = {
  render: async (page) => (await import("./forms-tab.ts")).renderForms(page),

  actions: {
    wearForm: async ({ subject }, { form, itemId }) =>
      (await shifting()).wear(subject, WEARABLE.find((known) => known === form) ?? "human", itemId),
    huntShape: async (page, { value }) => (await shifting()).hunt(page, value),
    chooseTotem: async ({ subject }, { value }) => (await shifting()).chooseTotem(subject, value),
  },
};
