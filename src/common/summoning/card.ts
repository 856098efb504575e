/** A summoning's card: the choice of breed, the odds, the roll's verdict, and the GM's approval. */
import outcomeTemplate from "#templates/common/summoning/called.hbs";
import template from "#templates/common/summoning/card.hbs";
import { requireInteger } from "../../dice/limits.ts";
import { percent, refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { Amendment, CardKind } from "../../rolls/card.ts";
import { fire } from "../../rolls/fire.ts";
import { owns } from "../../rolls/rights.ts";
import { enlist } from "../battle/enlist.ts";
import { hasBattleWindow, openBattle } from "../battle/open.ts";
import { LONGEST_TASK } from "../demons/service.ts";
import { callableBy, calledFrom } from "./calling.ts";
import { begin } from "./changes.ts";
import type { SummoningCard } from "./models/card.ts";
import { hasGrimoire } from "./models/fields.ts";
import { approve, arrivalOf, BEGIN, rollIdOf, verdictOf, type Summoning } from "./progress.ts";
import { summonerOf } from "./summoners.ts";
import { lessonsFor, teachBreed } from "./teaching.ts";
import { rankText } from "./words.ts";

const LONGEST_NAME = 60;
const MOST_EFFORT = 99;
const MOODS = { open: "", bound: "good", loose: "bad", dismissed: "mixed" };

async function sorcererOn({ roller, data }: Summoning) {
  const summoner = roller && (await summonerOf(roller));
  if (!hasGrimoire(roller) || !summoner) throw refusal("EH.Card.Gone");
  const hasRite = summoner.rites(roller).some(({ id }) => id === data.rite.id);
  return { sorcerer: roller, summoner, hasRite };
}

/** What is chosen before the roll, with the odds that it leads to. */
async function choicesOn(card: Summoning) {
  const { sorcerer, summoner, hasRite } = await sorcererOn(card);
  const { rite, called, effort, isForTask } = card.data;
  const breeds = callableBy(sorcerer, rite).map(({ breed, name }) => ({ id: breed, label: name }));
  const outlook = hasRite && called.breed ? await summoner.outlook(sorcerer, card.data) : undefined;
  const lacking = breeds.length ? "" : say("EH.Summoning.NoBreed");
  return {
    breeds,
    breed: called.breed,
    lessons: breeds.length ? [] : lessonsFor(sorcerer),
    lines: outlook?.lines,
    effort: outlook?.effort && { ...outlook.effort, value: effort },
    offersTask: outlook?.offersTask,
    isForTask,
    obstacle: hasRite
      ? (outlook?.obstacle ?? lacking)
      : say("EH.Summoning.NoRite", { name: nameOf(sorcerer) }),
    next: outlook &&
      !outlook.obstacle && {
        label: outlook.preparation?.label ?? say("EH.Summoning.Perform"),
        chance: outlook.chance === undefined ? "" : percent(outlook.chance),
      },
  };
}

async function turnsOpenTo(user: User, card: Summoning) {
  if (arrivalOf(card) || !owns(user, card.roller)) return [];
  const { turns = [] } = await verdictOf(card);
  return turns.filter(({ isForGM }) => user.isGM || !isForGM);
}

/** `isFixedByRoll` is false for what may still change until the GM approves. */
const choice = (
  revise: Amendment<SummoningCard>["revise"],
  isFixedByRoll = true,
): Amendment<SummoningCard> => ({
  allows: (card, user) => owns(user, card.roller),
  revise(draft, value, card, step) {
    if (isFixedByRoll ? rollIdOf(card) : arrivalOf(card)) throw refusal("EH.Summoning.Error.Settled");
    return revise(draft, value, card, step);
  },
});

export default {
  async outcome(card) {
    const { called } = card.data;
    const fate = rollIdOf(card) && (await verdictOf(card)).fate;
    return outcomeTemplate({
      called: called.breed ? { ...called, rank: rankText(called) } : undefined,
      verdict: fate ? { text: say(`EH.Summoning.Fate.${fate}`), mood: MOODS[fate] } : undefined,
    });
  },

  async details(card) {
    const { name, task, called } = card.data;
    const arrival = arrivalOf(card);
    const isOwner = owns(game.user, card.roller);
    const isRolled = Boolean(rollIdOf(card));
    const { fate, terms, note } = await verdictOf(card);
    const awaitsGM = !arrival && (fate === "bound" || fate === "loose");
    return template({
      name,
      task,
      terms: fate === "bound" && !arrival && terms,
      note,
      turns: await turnsOpenTo(game.user, card),
      breedName: called.name,
      longest: { name: LONGEST_NAME, task: LONGEST_TASK },
      choices: isOwner && !isRolled && card.roller && (await choicesOn(card)),
      mayWrite: isOwner && !arrival && Boolean(called.breed) && (fate === "open" || fate === "bound"),
      approval:
        awaitsGM && game.user.isGM && say(fate === "bound" ? "EH.Summoning.Approve" : "EH.Summoning.Unleash"),
      awaitsGM,
      arrival: arrival?.isOwner && {
        uuid: arrival.uuid,
        name: nameOf(arrival),
        mayFight: game.user.isGM && arrival.system.service.state === "loose" && hasBattleWindow(),
      },
    });
  },

  changes: ({ data }) => [begin.on(data.actor, {}, { id: BEGIN, timing: "cost" })],

  amendments: {
    breed: choice((draft, breed, { roller }) => {
      const page = hasGrimoire(roller) && callableBy(roller, draft.rite).find((each) => each.breed === breed);
      if (!page) throw refusal("EH.Error.CardChanged");
      Object.assign(draft, { called: calledFrom(page), effort: 0 });
    }),
    effort: choice(
      (draft, value) => void (draft.effort = requireInteger("effort", Number(value), 0, MOST_EFFORT)),
    ),
    span: choice((draft, value) => void (draft.isForTask = value === "task")),
    turn: choice(async (draft, id, card, { user }) => {
      if (!(await turnsOpenTo(user, card)).some((turn) => turn.id === id))
        throw refusal("EH.Error.CardChanged");
      draft.turn = id;
    }, false),
    name: choice((draft, value) => void (draft.name = value.trim().slice(0, LONGEST_NAME)), false),
    task: choice((draft, value) => void (draft.task = value.trim().slice(0, LONGEST_TASK)), false),
  },

  actions: {
    async perform({ subject: card }) {
      const { sorcerer, summoner, hasRite } = await sorcererOn(card);
      if (!hasRite || !card.data.called.breed) throw refusal("EH.Error.CardChanged");
      const { preparation, obstacle } = await summoner.outlook(sorcerer, card.data);
      if (obstacle) throw refusal("EH.Error.CardChanged");
      const { message } = card;
      if (preparation)
        await fire(sorcerer, preparation.action, { chips: preparation.chips, follows: { message } });
      else await summoner.perform(sorcerer, card.data, { follows: { message, change: BEGIN } });
    },

    approve: ({ subject }) => approve(subject),

    teach: ({ subject: { roller } }, { value }) => roller && value && teachBreed(roller, value),

    async fight({ subject: card }) {
      await enlist([arrivalOf(card) ?? [], card.roller ?? []].flat());
      await openBattle();
    },
  },
} satisfies CardKind<SummoningCard>;
