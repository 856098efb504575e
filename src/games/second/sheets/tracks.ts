/** What stays in view above the tabs: anima, motes, Willpower and Limit, and health. */
import health from "#templates/games/second/sheets/tracks/health.hbs";
import motesTemplate from "#templates/games/second/sheets/tracks/motes.hbs";
import will from "#templates/games/second/sheets/tracks/will.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { fire } from "../../../rolls/fire.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import { dimAnima } from "../changes/character.ts";
import { clearWound, markBox, shiftMotes, shiftWillpower } from "../changes/tracks.ts";
import type { Exalt } from "../models/exalt.ts";
import { woundAt } from "../rules/health.ts";
import { POOLS } from "../rules/motes.ts";
import { animaLevel } from "../rules/spending.ts";
import { LIMIT_BREAK } from "../rules/traits.ts";
import { limitName } from "../words.ts";
import { whyPool } from "./figures.ts";
import type { Panel } from "./panel.ts";

/** For the masthead. */
export function animaOf({ system: { anima, hasAnima, banner } }: Exalt) {
  const level = animaLevel(anima);
  const why = [say("EH.Second.Motes.AnimaFrom", { motes: anima }), banner].filter(Boolean);
  return hasAnima && { level, why, spent: anima, label: say(`EH.Second.Motes.Anima.${level}`) };
}

export const motesTrack: Panel = {
  render({ subject }) {
    const { pools, motes } = subject.system;
    const shown = POOLS.filter((pool) => pools[pool].max);
    return motesTemplate({
      pools: shown.map((id) => ({
        ...pools[id],
        id,
        label: say(`EH.Second.Motes.Pool.${id}`),
        most: Math.max(0, pools[id].max - pools[id].committed),
        share: pools[id].value / pools[id].max,
        why: whyPool(subject, id),
        isFirst: motes.spendsFirst === id,
        mayPrefer: shown.length > 1,
      })),
    });
  },

  actions: {
    setMotes({ subject }, data) {
      const pool = POOLS.find((known) => known === data.pool) ?? "personal";
      const by = Number(data.by ?? Number(data.value) - subject.system.pools[pool].value);
      return makeChanges(say("EH.Second.Motes.Label"), [shiftMotes.on(subject.uuid, { pool, by })]);
    },
    dimAnima: ({ subject }) =>
      announce(subject, { title: say("EH.Second.Motes.AnimaLabel"), changes: [dimAnima.on(subject.uuid)] }),
  },
};

export const willTrack: Panel = {
  render: ({ subject: { system } }) =>
    will({
      left: system.willpowerLeft,
      rating: system.willpower.rating,
      limit: system.hasLimit && {
        label: limitName(system),
        value: system.limit,
        max: LIMIT_BREAK,
        share: system.limit / LIMIT_BREAK,
        isFull: system.limit >= LIMIT_BREAK,
      },
    }),

  actions: {
    setWillpower: ({ subject }, { value }) =>
      makeChanges(say("EH.Second.Sheet.Willpower"), [
        shiftWillpower.on(subject.uuid, { by: Number(value) - subject.system.willpowerLeft }),
      ]),
    breakLimit: ({ subject }) => fire(subject, "limitBreak"),
  },
};

const STROKES = { none: "", bashing: "slash", lethal: "cross", aggravated: "star" };

export const healthTrack: Panel = {
  render({ subject: { system } }) {
    const { body, wounds, condition } = system;
    const dying = Array<string>(condition.dying ? body.stamina + 1 : 0).fill(
      say("EH.Second.Health.DyingMark"),
    );
    const marks = [...body.levels.map((penalty) => `−${penalty}`), say("EH.Second.Health.OutMark"), ...dying];
    return health({
      boxes: marks.map((mark, box) => {
        const kind = woundAt(wounds, box) ?? "none";
        const wound = say(`EH.Second.Health.Wound.${kind}`);
        return {
          box,
          mark,
          stroke: STROKES[kind],
          termKey:
            box > body.levels.length
              ? "EH.Term.second.dying"
              : box === body.levels.length && "EH.Term.second.incapacitated",
          label: say("EH.Second.Health.Box", { number: box + 1, mark, wound }),
        };
      }),
      penalty: condition.state === "well" && condition.penalty,
      state: condition.state !== "well" && say(`EH.Second.Health.State.${condition.state}`),
    });
  },

  actions: {
    markBox: ({ subject }, { box }) =>
      makeChanges(say("EH.Second.Health.Label"), [markBox.on(subject.uuid, { box: Number(box) })]),

    healLevel: ({ subject }) => makeChanges(say("EH.Second.Health.Label"), [clearWound.on(subject.uuid)]),

    async rest({ subject }) {
      if (subject.system.condition.state === "dead")
        throw refusal("EH.Second.Health.PastRest", { name: subject.name });
      await (await import("./rest.ts")).openRest(subject);
    },
  },
};
