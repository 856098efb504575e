import exaltationTemplate from "#templates/games/world/builder/exaltation.hbs";
import intimacyTemplate from "#templates/games/world/builder/intimacy.hbs";
import legendTemplate from "#templates/games/world/builder/legend.hbs";
import looksTemplate from "#templates/games/world/builder/looks.hbs";
import movesTemplate from "#templates/games/world/builder/moves.hbs";
import playbookTemplate from "#templates/games/world/builder/playbook.hbs";
import statsTemplate from "#templates/games/world/builder/stats.hbs";
import summaryTemplate from "#templates/games/world/builder/summary.hbs";
import { renderBrowser } from "../../../common/buying/browser.ts";
import { distinctName, isCopyOf } from "../../../common/sources/find.ts";
import { listed, say, signed } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import type { GameItem, ItemWith } from "../../../documents/models.ts";
import type { BuilderStep } from "../../../ui/builder.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Page } from "../../../ui/view.ts";
import { peersOf } from "../models/beings.ts";
import { traitsByOwner, traitsOf, type HeldTrait } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { Exaltation, Playbook, type Move } from "../models/items.ts";
import { startingMovesOf } from "../advancement/playbooks.ts";
import { startingMoveState } from "../rules/starting-moves.ts";
import { arrayViolations, STARTING_ARRAY, STATS } from "../rules/stats.ts";
import { blanksContext } from "./exaltation-blanks.ts";
import { questionsOf } from "./questions.ts";
import { moveInBrowser, moveOffer } from "../advancement/move-text.ts";
import { traitContext } from "./traits.ts";
import { statName, statNames } from "../words.ts";

type BuilderPage = Omit<BuilderStep, "id" | "label">;

const stillOpen = (name: string, open: { label: string }[]): string[] =>
  open.length
    ? [say("EH.World.Builder.Unsettled", { name, labels: open.map(({ label }) => label).join("; ") })]
    : [];

const unsettled = (name: string, traits: HeldTrait[]) =>
  stillOpen(
    name,
    traits.filter(({ answers, count }) => answers.length < count),
  );

const tile = (item: GameItem, all: GameItem[], current?: GameItem) => ({
  uuid: item.uuid,
  name: distinctName(item, all),
  img: item.img,
  isPicked: isCopyOf(current, item),
});

function playbookStep(exalt: Exalt, others: Exalt[]): BuilderPage {
  const { playbook } = exalt.system;
  const playedBy = (item: GameItem) =>
    listed(others.filter(({ system }) => isCopyOf(system.playbook, item)).map((other) => other.name));
  return {
    problems: playbook ? [] : [say("EH.World.Builder.NoPlaybook")],
    render: async () =>
      playbookTemplate({
        playbooks: (await catalogue("playbook", Playbook)).map((item, _index, all) => ({
          ...tile(item, all, playbook),
          summary: item.system.summary,
          signature: statNames(item.system.signature),
          playedBy: playedBy(item),
        })),
        advice: await enrich(playbook?.system.description ?? "", playbook),
      }),
  };
}

function exaltationStep(exalt: Exalt): BuilderPage {
  const { exaltation } = exalt.system;
  const blanks = blanksContext(exalt);
  const unfilled =
    exaltation &&
    blanks &&
    stillOpen(
      exaltation.name,
      blanks.blanks.filter(({ value }) => !value),
    );
  return {
    problems: unfilled ?? [say("EH.World.Builder.NoExaltation")],
    render: async () =>
      exaltationTemplate({
        exaltations: (await catalogue("world-exaltation", Exaltation)).map((item, _index, all) => ({
          ...tile(item, all, exaltation),
          summary: item.system.summary,
          accent: item.system.accent,
        })),
        blanks,
        lore: await enrich(exaltation?.system.description ?? "", exaltation),
      }),
  };
}

function statsStep({ system }: Exalt): BuilderPage {
  const { stats } = system.toObject();
  const signature = system.playbook?.system.signature ?? [];
  const terms = { stats: statNames(signature, "disjunction") };
  return {
    problems: arrayViolations(stats, signature).map((problem) =>
      say(`EH.World.Builder.Array.${problem}`, terms),
    ),
    render: () =>
      statsTemplate({
        signature: terms.stats,
        stats: STATS.map((id) => ({
          id,
          label: statName(id),
          hint: say(`EH.Term.world.stat.${id}.Text`),
          isSignature: signature.includes(id),
          values: [...new Set(STARTING_ARRAY)].map((value) => ({
            value,
            shown: signed(value),
            isPicked: stats[id] === value,
          })),
        })),
      }),
  };
}

function looksStep(exalt: Exalt): BuilderPage {
  const traits = traitsOf(exalt, exalt.system.playbook);
  return {
    problems: exalt.system.playbook
      ? unsettled(exalt.system.playbook.name, traits)
      : [say("EH.World.Builder.NoPlaybook")],
    render: () =>
      looksTemplate({ name: exalt.name, traits: traits.map((trait) => traitContext(exalt, trait, true)) }),
  };
}

async function movesStep(page: Page<Exalt>): Promise<BuilderPage> {
  const exalt = page.subject;
  const { playbook } = exalt.system;
  if (!playbook) return { problems: [say("EH.World.Builder.NoPlaybook")], render: () => "" };
  const offered = await startingMovesOf(exalt, playbook);
  const { left, lacksEither } = startingMoveState(offered, playbook.system.extraMoves);
  const eitherNames = offered.filter(({ role }) => role === "either").map(({ move }) => move.name);
  const count = playbook.system.extraMoves;
  const extra = say(eitherNames.length ? "EH.World.Builder.ExtraOrBoth" : "EH.World.Builder.Extra", {
    count,
  });
  const offers = offered.map(({ role, move, isOwned }) => ({
    ...{ ...moveInBrowser(move), id: move.uuid, price: 0, violations: [], isOwned },
    category: role === "either" ? say("EH.World.Builder.Either") : extra,
  }));
  const browser = { id: "moves", offers: () => Promise.resolve(offers), isBuilder: true, isFree: true };
  const missing = offered.filter(({ role, isOwned }) => role === "starting" && !isOwned);
  return {
    problems: [
      ...missing.map(({ move }) => say("EH.World.Builder.LacksMove", { move: move.name })),
      ...(lacksEither
        ? [say("EH.World.Builder.LacksEither", { moves: listed(eitherNames, "disjunction") })]
        : []),
      ...(left
        ? [
            say(left > 0 ? "EH.World.Builder.MovesLeft" : "EH.World.Builder.MovesOver", {
              count: Math.abs(left),
            }),
          ]
        : []),
    ],
    render: async () =>
      movesTemplate({
        either: listed(eitherNames, "disjunction"),
        extra,
        browser: await renderBrowser(page, browser),
        owned: offered
          .filter(({ isOwned }) => isOwned)
          .map(({ role, move }) => ({ ...moveOffer(move), isChosen: role !== "starting" })),
      }),
  };
}

/** What moves give, such as a steed or a people. */
function legendStep(exalt: Exalt, moves: ItemWith<Move>[]): BuilderPage {
  const holdings = moves.map((move) => ({
    ...moveOffer(move),
    traits: (traitsByOwner(exalt).get(move) ?? []).map((trait) => traitContext(exalt, trait, true)),
  }));
  return {
    problems: holdings.flatMap(({ name, traits }) => unsettled(name, traits)),
    render: () => legendTemplate({ holdings }),
  };
}

/** The questions may wait, as the other PCs may not exist yet. */
const intimacyStep = (exalt: Exalt): BuilderPage => ({
  problems: exalt.system.playbook ? [] : [say("EH.World.Builder.NoPlaybook")],
  isPending: questionsOf(exalt).some(({ answer }) => !answer),
  render: () => intimacyTemplate({ questions: questionsOf(exalt), influence: exalt.system.influence }),
});

export async function stepsOf(page: Page<Exalt>): Promise<BuilderStep[]> {
  const exalt = page.subject;
  const owners = exalt.system.moves.filter((move) => traitsByOwner(exalt).get(move)?.length);
  const steps = {
    playbook: playbookStep(exalt, peersOf(exalt)),
    exaltation: exaltationStep(exalt),
    stats: statsStep(exalt),
    looks: looksStep(exalt),
    moves: await movesStep(page),
    ...(owners.length > 0 && { legend: legendStep(exalt, owners) }),
    intimacy: intimacyStep(exalt),
  };
  return Object.entries(steps).map(([id, step]) => ({
    id,
    label: say(`EH.World.Builder.Step.${id}`),
    ...step,
  }));
}

/** The Exalt so far, under the list of steps. */
export const renderSummary = ({ name, system: { stats, playbook, exaltation } }: Exalt): string =>
  summaryTemplate({
    name,
    nature: [exaltation?.name, playbook?.name].filter(Boolean),
    stats: STATS.map((id) => ({ label: statName(id), value: stats[id] })),
  });
