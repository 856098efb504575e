import { Hooks } from "../../core/hooks.js";

/** The answers for the next dialogs, in order. Without one, a dialog stays open. */
export const answers = [];

function give(answer, dialog) {
  if (answer === null) return dialog.close();
  const { element } = dialog;
  const press = (action) => element.querySelector(`.form-footer [data-action="${action}"]`).click();
  if (typeof answer === "boolean") return press(answer ? "yes" : "no");
  if (typeof answer !== "object") element.querySelector("input, select, textarea").value = answer;
  else {
    for (const [name, value] of Object.entries(answer)) {
      const control = element.querySelector(`[name="${name}"]`);
      control[control.type === "checkbox" ? "checked" : "value"] = value;
    }
  }
  press("ok");
}

export function answerDialogs() {
  Hooks.on("renderDialogV2", (dialog) => {
    if (!answers.length) return;
    const answer = answers.shift();
    setTimeout(() => give(answer, dialog));
  });
}
