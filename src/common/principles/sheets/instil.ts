import template from "#templates/common/principles/instil.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { announce } from "../../../rolls/notice.ts";
import { targetOptions, targetsOf } from "../../../rolls/targets.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { isHolder } from "../../holder/models/state.ts";
import { instil } from "../changes.ts";
import { INFLUENCE_LIMITS, MEANS } from "../rules/influence.ts";

function choicesOf({ state, subject }: Page<GameActor>) {
  const means = MEANS.find((known) => known === state.means) ?? "mundane";
  const limit = INFLUENCE_LIMITS[means];
  return {
    means,
    limit,
    rating: Math.min(limit, Number(state.rating ?? limit)),
    name: state.name ?? "",
    target: state.target ?? (targetsOf(subject).find(isHolder) ?? subject).uuid,
  };
}

const view: View<GameActor> = {
  render(page) {
    const choices = choicesOf(page);
    return template({
      ...choices,
      targets: targetOptions([page.subject]).filter(({ id }) => isHolder(findActor(id))),
      meansOptions: MEANS.map((id) => ({
        id,
        label: say(`EH.Principle.Means.${id}`),
        hint: say(`EH.Principle.MeansHint.${id}`),
        isPicked: id === choices.means,
      })),
      ratings: Array.from({ length: choices.limit }, (_, index) => ({ id: index + 1, label: index + 1 })),
    });
  },

  actions: {
    async instil(page) {
      const { name, means, rating, target } = choicesOf(page);
      if (!name.trim()) throw refusal("EH.Principle.Error.Unnamed");
      const timing = target === page.subject.uuid ? "cost" : "click";
      await announce(page.subject, {
        title: say(`EH.Principle.Means.${means}`),
        img: iconPath("psychic-waves", "violet"),
        changes: [instil.on(target, { name: name.trim(), means, rating }, { timing })],
      });
      page.close();
    },
  },
};

export const openInstil = (actor: GameActor): Promise<void> =>
  openWindow({
    id: `instil.${actor.uuid}`,
    title: say("EH.Principle.Instil.Title"),
    size: { width: 480, height: "auto" },
    subject: actor,
    view,
  });
