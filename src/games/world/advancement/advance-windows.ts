/** The advances that need a choice. Nothing is spent until it is made. */
import enlightenmentTemplate from "#templates/games/world/enlightenment-choice.hbs";
import moveTemplate from "#templates/games/world/move-choice.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { catalogue, findItem } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { advance, enlighten } from "../changes/advances.ts";
import { allTraits } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment, Playbook } from "../models/items.ts";
import { movesOfPlaybook } from "./playbooks.ts";
import type { Advance } from "../rules/advances.ts";
import { moveOffer } from "./move-text.ts";

const post = (exalt: Exalt, change: Change) =>
  announce(exalt, { title: say("EH.World.Advance.Title"), img: exalt.img, changes: [change] });

/** Takes an advance, and turns the sheet to whatever it leaves to pick or name. */
export async function announceAdvance(sheet: Page<Exalt>, change: Change): Promise<void> {
  const openPicks = () =>
    allTraits(sheet.subject).filter(({ answers, count }) => answers.length < count).length;
  const before = openPicks();
  await post(sheet.subject, change);
  if (openPicks() > before) sheet.state.tab = "legend";
  sheet.redraw();
}

async function movesOnOffer(exalt: Exalt, { kind }: Advance) {
  const { playbook } = exalt.system;
  const own = playbook ? [{ playbook, offered: await movesOfPlaybook(exalt, playbook) }] : [];
  const ownKeys = own.flatMap(({ offered }) => offered.map(({ move }) => move.system.key));
  const others = kind === "otherMove" ? await catalogue("playbook", Playbook) : [];
  const foreign = await Promise.all(
    others.map(async (other) => ({
      playbook: other,
      offered: (await movesOfPlaybook(exalt, other)).filter(({ move }) => !ownKeys.includes(move.system.key)),
    })),
  );
  return (kind === "ownMove" ? own : foreign)
    .map(({ playbook: { name }, offered }) => ({
      name,
      moves: offered.filter(({ isOwned }) => !isOwned).map(({ move }) => moveOffer(move)),
    }))
    .filter(({ moves }) => moves.length);
}

export function openMoveChoice(sheet: Page<Exalt>, slot: string, taken: Advance) {
  const playbook = sheet.subject.system.playbook?.id;
  const view: View<Exalt> = {
    render: async ({ subject }) =>
      moveTemplate({ accent: subject.system.accent, playbooks: await movesOnOffer(subject, taken) }),
    actions: {
      async choose(page, { uuid, name = "" }) {
        await announceAdvance(
          sheet,
          advance.on(page.subject.uuid, { slot, label: name, move: uuid, playbook }),
        );
        page.close();
      },
    },
  };
  const { subject } = sheet;
  return openWindow({
    id: `${slot}-${subject.uuid}`,
    title: taken.label,
    size: { width: 720, height: 620 },
    subject,
    view,
  });
}

export async function openEnlightenment(exalt: Exalt, uuid: string): Promise<void> {
  const item = await findItem(uuid);
  if (!has(item, Enlightenment)) throw refusal("EH.World.Error.MoveMissing");
  const { slot, prompts, retirement, description } = item.system;
  const answersOn = ({ state }: Page<Exalt>) => prompts.map((_, index) => state[`answer-${index}`] ?? "");
  const view: View<Exalt> = {
    render: async (page) =>
      enlightenmentTemplate({
        accent: exalt.system.accent,
        name: item.name,
        img: item.img,
        description: await enrich(description, item),
        retires: retirement === "must",
        prompts: answersOn(page).map((answer, index) => ({ answer, prompt: prompts[index] })),
        isReady: answersOn(page).every((answer) => answer.trim()),
      }),
    actions: {
      async choose(page) {
        const answers = answersOn(page).map((answer) => answer.trim());
        await post(
          exalt,
          enlighten.on(exalt.uuid, { slot, uuid, answers, label: item.name, retires: retirement === "must" }),
        );
        page.close();
      },
    },
  };
  await openWindow({
    id: `${slot}-${exalt.uuid}`,
    title: item.name,
    size: { width: 500, height: "auto" },
    subject: exalt,
    view,
  });
}
