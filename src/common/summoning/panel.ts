/** A sorcerer's bound servants and grimoire, for any game's sheet. */
import template from "#templates/common/summoning/panel.hbs";
import { refusal, say } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { makeChanges } from "../../rolls/intents.ts";
import { announce } from "../../rolls/notice.ts";
import { post } from "../../rolls/post.ts";
import { ask } from "../../ui/dialogs.ts";
import type { ActionData, Actions, Page } from "../../ui/view.ts";
import { Demon, type DemonActor } from "../demons/models/demon.ts";
import { hasLapsed } from "../demons/rules/service.ts";
import { command, endService, servantsOf, termLeftText } from "../demons/service.ts";
import { useLabel } from "../demons/sheets/summary.ts";
import { summoningPlan } from "./calling.ts";
import { forget } from "./changes.ts";
import { hasGrimoire, type Breed } from "./models/fields.ts";
import { reaches } from "./rules/rites.ts";
import { summonerOf, type Rite } from "./summoners.ts";
import { lessonsFor, teachBreed } from "./teaching.ts";
import { rankText } from "./words.ts";

const ritesOf = async (actor: GameActor): Promise<Rite[]> => (await summonerOf(actor))?.rites(actor) ?? [];

/** The lowest circle that will do, since it costs least. */
const riteFor = (rites: Rite[], breed: Breed) =>
  rites.filter((rite) => reaches(rite, breed)).sort((a, b) => a.circle - b.circle)[0];

function servantRow(demon: DemonActor) {
  const { service } = demon.system;
  const isLapsed = hasLapsed(service, game.time.worldTime);
  const { task, terms } = service;
  return {
    uuid: demon.uuid,
    name: nameOf(demon),
    img: demon.img,
    task,
    terms,
    isLapsed,
    term: termLeftText(service),
  };
}

/** Nothing is drawn for a character who has no part in summoning, except for a GM who is editing. */
export async function renderSummoning({
  subject: actor,
  editable,
  editing,
  state,
}: Page<GameActor>): Promise<string> {
  if (!hasGrimoire(actor)) return "";
  const rites = await ritesOf(actor);
  const pages = Object.entries(actor.system.grimoire)
    .map(([key, page]) => ({
      ...page,
      key,
      rank: rankText(page),
      uses: page.uses.map(useLabel),
      paragraphs: page.lore.split("\n").filter(Boolean),
      isOpen: state.grimoire === key,
      maySummon: editable && !actor.pack && Boolean(riteFor(rites, page)),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const hasBook = rites.length > 0 || pages.length > 0 || (editing && game.user.isGM);
  return template({
    editable,
    editing,
    isGM: game.user.isGM,
    servants: servantsOf(actor).map(servantRow),
    hasBook,
    pages,
    lessons: hasBook && editable ? lessonsFor(actor) : [],
  });
}

function servantAt({ uuid }: ActionData): DemonActor {
  const demon = findActor(uuid);
  if (!has(demon, Demon)) throw refusal("EH.Error.ActorGone");
  return demon;
}

const pageAt = ({ subject }: Page<GameActor>, { page = "" }: ActionData) =>
  hasGrimoire(subject) ? subject.system.grimoire[page] : undefined;

export const summoningActions: Actions<GameActor> = {
  async summonBreed(sheet, data) {
    const [actor, page] = [sheet.subject, pageAt(sheet, data)];
    const rite = page && riteFor(await ritesOf(actor), page);
    if (rite && hasGrimoire(actor)) await post(actor, summoningPlan(actor, rite, page.breed));
  },

  teachBreed: ({ subject }, { value }) => value && teachBreed(subject, value),

  async showFigures(sheet, data) {
    const page = pageAt(sheet, data);
    if (page)
      await teachBreed(sheet.subject, page.breed, { showsFigures: !page.figures.length, knownAs: page.name });
  },

  forgetBreed: (sheet, data) =>
    makeChanges(say("EH.Summoning.Grimoire"), [
      forget.on(sheet.subject.uuid, { key: data.page, name: pageAt(sheet, data)?.name }),
    ]),

  async commandServant({ subject }, data) {
    const demon = servantAt(data);
    const title = say("EH.Summoning.CommandName", { name: nameOf(demon) });
    const task = await ask(title, say("EH.Service.Task"), demon.system.service.task);
    if (!task) return;
    const changes = [command.on(demon.uuid, { task, now: Math.floor(game.time.worldTime) })];
    await announce(subject, { title, img: demon.img, changes });
  },

  async releaseServant({ subject }, data) {
    const demon = servantAt(data);
    const title = say("EH.Summoning.ReleaseName", { name: nameOf(demon) });
    await announce(subject, {
      title,
      img: demon.img,
      changes: [endService.on(demon.uuid, { ending: "released" })],
    });
  },
};
