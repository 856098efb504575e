/** The pool of motes, and whatever is running down: scene-long ranks, ebbing motes, a stunt's inspiration. */
import template from "#templates/games/worx/sheets/motes-track.hbs";
import { endingOf } from "../../../common/holdings/endings.ts";
import { listed, refusal, say, signed } from "../../../documents/language.ts";
import { announce } from "../../../rolls/notice.ts";
import { endScene, passRound, regainMotes } from "../changes/paths.ts";
import { sceneLong } from "../combat/upkeep.ts";
import type { Panel } from "../rolling/panel.ts";
import type { Character } from "../rules/character.ts";
import { fadingMotes, motesFromRest, respiresIn } from "../rules/motes.ts";
import { isExalt } from "../rules/traits.ts";
import { grantsOf, motesPerEssence, vitalsOf } from "../rules/vitals.ts";

const realmName = (realm: string) => say(`EH.Worx.Realm.${realm}`);

function whyMaximum(character: Character): string[] {
  const [pool] = grantsOf(character, "pool");
  const { essence, kind, adjust } = character;
  return [
    pool &&
      say("EH.Worx.Sheet.PoolFrom", { path: pool.step.path.name, essence, each: motesPerEssence(kind) }),
    pool && say("EH.Worx.Sheet.RespiresIn", { realms: listed(respiresIn(character).map(realmName)) }),
    adjust.motes && say("EH.Worx.Sheet.Adjusted", { amount: signed(adjust.motes) }),
  ].filter((line) => typeof line === "string");
}

function countdowns(character: Character): string[] {
  const fading = fadingMotes(character, vitalsOf(character).maxMotes);
  return [
    ...(fading ? [say("EH.Worx.Sheet.Fading", { amount: fading })] : []),
    ...(character.inspired ? [say("EH.Worx.Sheet.Inspired", { amount: character.inspired })] : []),
  ];
}

const running = (character: Character): string[] => [...sceneLong(character), ...countdowns(character)];

export const motesTrack: Panel = {
  render({ subject: { system: character } }) {
    const { motes } = character;
    return template({
      motes: (motes.max > 0 || motes.value > 0) && {
        ...motes,
        share: Math.min(1, motes.value / Math.max(1, motes.max)),
        why: whyMaximum(character),
      },
      respires: respiresIn(character).length > 0,
      anima: isExalt(character.kind) && { isFlaring: Boolean(character.flare) },
      running: running(character),
      countsRounds: countdowns(character).length > 0,
    });
  },

  actions: {
    async respire({ subject }) {
      const character = subject.system;
      const amount = motesFromRest(character);
      if (!respiresIn(character).includes(character.realm))
        throw refusal("EH.Worx.Sheet.NoRespiration", {
          name: subject.name,
          realm: realmName(character.realm),
        });
      if (!amount) throw refusal("EH.Worx.Sheet.PoolFull", { name: subject.name });
      await announce(subject, {
        title: say("EH.Worx.Sheet.Rest"),
        changes: [regainMotes.on(subject.uuid, { amount })],
      });
    },

    flareAnima: async ({ subject }) => (await import("./anima.ts")).flareAnima(subject),

    passRound: ({ subject }) =>
      announce(subject, { title: say("EH.Worx.Sheet.NextRound"), changes: [passRound.on(subject.uuid)] }),

    endPathScene: async ({ subject }) =>
      announce(subject, {
        title: say("EH.Worx.Sheet.EndScene"),
        changes: [
          endScene.on(subject.uuid, { names: running(subject.system) }),
          ...(await endingOf(subject, "scene")),
        ],
      }),
  },
};
