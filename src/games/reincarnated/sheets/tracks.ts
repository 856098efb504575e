/** The numbers that stay in view on every sheet. */
import template from "#templates/games/reincarnated/sheets/tracks.hbs";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Actions } from "../../../ui/view.ts";
import { strain } from "../changes/essence.ts";
import { lift } from "../changes/powers.ts";
import { adjust, bind } from "../changes/state.ts";
import { figure } from "../combat/static-values.ts";
import { isExalt, staticsOf } from "../models/beings.ts";
import { bindsOn } from "../models/conditions.ts";
import type { Value } from "../models/current-values.ts";
import type { Exalt } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { ANIMA, MAX_LIMIT } from "../rules/constants.ts";
import { workedText } from "../words.ts";

const POOLS = ["personal", "peripheral"] as const;

function meter(being: GameActor, id: Value, lost: number) {
  const full = figure(being, id, staticsOf(being)[id]);
  const left = Math.max(0, full.value - lost);
  return { id, full, left, share: full.value && left / full.value };
}

const hasMotes = (being: GameActor): being is Exalt => isExalt(being) && being.system.essence > 0;

const metersOf = (being: GameActor) => [
  meter(being, "health", stateIn(being.system).damage),
  ...(hasMotes(being) ? POOLS.map((pool) => meter(being, `${pool}Motes`, being.system.spent[pool])) : []),
];

const essenceTracks = ({ system: { limit, anima, hasStunt, sorcerous } }: Exalt) => ({
  limit,
  hasStunt,
  sorcerous,
  maxLimit: MAX_LIMIT,
  anima,
  maxAnima: ANIMA.length - 1,
  glow: say(`EH.Reincarnated.Anima.${ANIMA[anima] ?? "bonfire"}`),
});

/** One row for each Power that has left something on a being. */
function imposedRows(being: GameActor) {
  const effects = Object.values(stateIn(being.system).imposed);
  return [...new Set(effects.map(({ name }) => name))].map((name) => {
    const own = effects.filter((effect) => effect.name === name);
    return { name, isHostile: own.some(({ isHostile }) => isHostile), hint: own.map(workedText).join("; ") };
  });
}

export function renderTracks(being: GameActor): string {
  return template({
    impulse: stateIn(being.system).impulse,
    binds: bindsOn(being),
    imposed: imposedRows(being),
    meters: metersOf(being),
    essence: hasMotes(being) && essenceTracks(being),
  });
}

export const trackActions: Actions<GameActor> = {
  unbind: ({ subject }, { feat }) =>
    announce(subject, {
      title: say(`EH.Reincarnated.Feat.${feat}`),
      img: subject.img,
      changes: [bind.on(subject.uuid, { feat })],
    }),

  /** The table hears of it only when it brings a Limit Break. */
  async setLimit({ subject }, { value }) {
    if (!isExalt(subject)) return;
    const title = say("EH.Reincarnated.Value.limit");
    const changes = [strain.on(subject.uuid, { amount: Number(value) - subject.system.limit })];
    const isNews = Number(value) >= MAX_LIMIT && !subject.pack;
    await (isNews ? announce(subject, { title, img: subject.img, changes }) : makeChanges(title, changes));
  },

  async liftEffect({ subject }, { power: name = "" }) {
    const changes = Object.entries(stateIn(subject.system).imposed).flatMap(([id, effect]) =>
      effect.name === name ? lift.on(subject.uuid, { id, name }) : [],
    );
    if (changes.length) await announce(subject, { title: name, img: subject.img, changes });
  },

  /** Sends the difference from what this user sees, so that two users' changes add up. */
  async setMeter({ subject }, { meter: id, value, by }) {
    const impulse = { id: "impulse", left: stateIn(subject.system).impulse };
    const shown = [...metersOf(subject), impulse].find((each) => each.id === id);
    const amount = shown && Number(by ?? Number(value) - shown.left);
    if (amount)
      await makeChanges(say(`EH.Reincarnated.Value.${id}`), [adjust.on(subject.uuid, { track: id, amount })]);
  },
};
