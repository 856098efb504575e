/** The face of the Fast Demon guide: its stat block, with a roll behind each pool. */
import figuresTemplate from "#templates/common/demons/figures-form.hbs";
import bodyTemplate from "#templates/common/demons/written.hbs";
import tracksTemplate from "#templates/common/demons/written-tracks.hbs";
import { requireInteger } from "../../../dice/limits.ts";
import { say } from "../../../documents/language.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Page } from "../../../ui/view.ts";
import { statusChange } from "../../second-combat/inflicting.ts";
import { manoeuvreActions, renderManoeuvres } from "../../second-combat/panel.ts";
import { poolPreview } from "../../second-combat/plans.ts";
import { afflictionLine } from "../../second-combat/afflictions.ts";
import { plightFacts, plightLines } from "../../second-combat/plight-words.ts";
import { defenceLine, heaviestBlowLine, shortDamage } from "../../second-combat/words.ts";
import { endScene, shiftWounds, wound } from "../changes.ts";
import type { FaceView } from "../faces.ts";
import { manoeuvrePreview } from "../manoeuvres.ts";
import { writtenOf, type DemonActor } from "../models/demon.ts";
import { ATTRIBUTES, DAMAGE_KINDS, FED_BY, MAX_RATING, VALUES } from "../rules/demon.ts";
import { feedOf, figureOf, isFed, modesOf, poolsOf, weaponsOf } from "../rules/values.ts";
import { boxesOf, levelsLost } from "../rules/wounds.ts";
import { attackId, damageOf, defencesOf, ratingsOf } from "../standing.ts";
import { actionsOf, armLabel, poolId, poolLabel, writtenRoller } from "../written-roller.ts";
import { workingOf } from "./figures.ts";

const MARKS = { bashing: "slash", lethal: "cross", aggravated: "star" };

function tracks({ subject: demon, editable, state }: Page<DemonActor>): string {
  const ratings = ratingsOf(demon);
  const defences = defencesOf(demon, ratings);
  const { wounds, conditions } = writtenOf(demon.system);
  const health = demon.system.writtenHealth;
  const joinBattle = figureOf(ratings, "joinBattle");
  return tracksTemplate({
    editable,
    health,
    healthWhy: workingOf("healthLevels", figureOf(ratings, "healthLevels")),
    boxes: boxesOf(health.max, wounds).map((kind, index) => ({
      kind: kind && say(`EH.Pool.Kind.${kind}`),
      mark: kind && MARKS[kind],
      label: say("EH.Demon.Box", { number: index + 1 }),
      lost: index + 1 === health.penalty ? index : index + 1,
    })),
    levels: state.levels ?? 1,
    kinds: DAMAGE_KINDS.map((id) => ({
      id,
      letter: say(`EH.Pool.Letter.${id}`),
      label: say(`EH.Demon.Take.${id}`),
    })),
    joinBattle: { value: joinBattle.value, why: workingOf("joinBattle", joinBattle) },
    figures: (["dv", "soak", "mdv"] as const).map((id) => {
      const { value, figure, shifts } = defences[id];
      return { id, label: say(`EH.Demon.Value.${id}`), value, why: workingOf(id, figure, shifts) };
    }),
    hardness: defences.hardness,
    conditions: Object.entries(conditions).map(([id, condition]) => ({
      id,
      name: condition.name,
      text: afflictionLine(condition),
    })),
  });
}

function figuresForm(demon: DemonActor): string {
  const ratings = ratingsOf(demon);
  const figures = VALUES.map((id) => {
    const figure = figureOf(ratings, id);
    const pools = isFed(id) ? poolsOf(ratings, FED_BY[id]) : undefined;
    return {
      id,
      label: say(`EH.Demon.Value.${id}`),
      formula: figure.formula,
      working: workingOf(id, figure)[0],
      override: ratings.overrides[id],
      feed: isFed(id) && ratings.feeds[id],
      pools: pools?.map((pool) => ({ id: feedOf(pool), label: `${poolLabel(pool)} (${pool.dice})` })),
    };
  });
  return figuresTemplate({ figures, isExtra: demon.system.isExtra });
}

async function body({ subject: demon, editing, state }: Page<DemonActor>, tray: Tray): Promise<string> {
  if (editing) return figuresForm(demon);
  const ratings = ratingsOf(demon);
  const previews = new Map<string, { roll: string } & Awaited<ReturnType<typeof poolPreview>>>();
  for (const [roll, action] of actionsOf(demon, tray))
    previews.set(roll, { roll, ...(await poolPreview(demon, action, tray)) });

  const attributes = ATTRIBUTES.map((attribute) =>
    poolsOf(ratings, attribute).map((pool, index) => ({
      label: poolLabel(pool),
      rating: pool.dice,
      isAttribute: !pool.style,
      termKey: pool.style ? "EH.Term.shared.style" : `EH.Term.pools.${attribute}`,
      check: previews.get(`pool:${poolId(pool, index)}`),
      influence: previews.get(`influence:${poolId(pool, index)}`),
    })),
  );
  const attacks = weaponsOf(ratings).flatMap((arm) =>
    modesOf(arm).map((mode, place) => {
      const accuracy = figureOf(ratings, "accuracy", arm.accuracy);
      const damage = damageOf(ratings, arm, mode.damage);
      return {
        ...previews.get(attackId(arm, place)),
        name: armLabel(arm),
        mode: mode.label,
        line: [say("EH.Demon.ArmLine", { speed: arm.speed, rate: arm.rate }), arm.range]
          .filter(Boolean)
          .join(", "),
        accuracy: { value: accuracy.value, why: workingOf("accuracy", accuracy) },
        damage: { value: shortDamage(damage.value, mode.kind), why: workingOf("damage", damage) },
      };
    }),
  );
  const manoeuvres = await renderManoeuvres(demon, tray, (roll) => manoeuvrePreview(demon, roll, tray));
  // Outside a fight they start folded, so that the whole stat block fits on one screen.
  const isPressed = demon.inCombat || plightLines(demon).length > 0;
  const fold = !isPressed && { isOpen: Boolean(state.manoeuvres) };
  return bodyTemplate({ attributes, attacks, manoeuvres, fold, armour: ratings.armour });
}

export default {
  ...writtenRoller,
  tracks,
  body,
  glance: plightFacts,
  setStatus: statusChange,

  defences(demon) {
    const { dv, soak, mdv, hardness } = defencesOf(demon);
    return defenceLine({ dv: dv.value, soak: soak.value, mdv: mdv.value, hardness });
  },

  attack(demon) {
    const ratings = ratingsOf(demon);
    const blows = weaponsOf(ratings).flatMap((arm) =>
      modesOf(arm).map(({ damage, kind }) => ({
        dice: figureOf(ratings, "accuracy", arm.accuracy).value,
        damage: damageOf(ratings, arm, damage).value,
        kind,
      })),
    );
    return heaviestBlowLine(blows);
  },

  actions: {
    ...manoeuvreActions,

    setLost({ subject }, { lost }) {
      const by = Number(lost) - levelsLost(writtenOf(subject.system).wounds);
      return makeChanges(say("EH.Demon.Value.healthLevels"), [shiftWounds.on(subject.uuid, { by })]);
    },

    takeDamage({ subject, state }, { kind }) {
      const levels = requireInteger(say("EH.Demon.Levels"), Number(state.levels ?? 1), 1, MAX_RATING);
      const changes = [wound.on(subject.uuid, { levels, kind })];
      return announce(subject, { title: say("EH.Demon.Wounded"), img: subject.img, changes });
    },

    clearConditions: ({ subject }) =>
      announce(subject, {
        title: say("EH.Demon.EndScene"),
        img: subject.img,
        changes: [endScene.on(subject.uuid)],
      }),
  },
} satisfies FaceView<DemonActor>;
