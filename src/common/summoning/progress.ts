/** How far a summoning has come, read from the cards that follow its own. */
import { refusal, say } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { hasUndoneCost } from "../../rolls/card-context.ts";
import { changesOf, findCard, type Card } from "../../rolls/card.ts";
import { digestOf } from "../../documents/digest.ts";
import { answerTo, followKey } from "../../rolls/followers.ts";
import { announce } from "../../rolls/notice.ts";
import { maySee } from "../../rolls/rights.ts";
import { daysAfter } from "../calendar/rules/days.ts";
import { Demon } from "../demons/models/demon.ts";
import { serviceLines } from "../demons/service.ts";
import { conjure, findBreed } from "./changes.ts";
import type { SummoningCard } from "./models/card.ts";
import { reaches } from "./rules/rites.ts";
import { summonerOf, type Verdict } from "./summoners.ts";

export type Summoning = Card<SummoningCard>;

/** The id of the card's one change, which the roll answers. */
export const BEGIN = "begin";

export const rollIdOf = ({ id, roller }: Summoning) => roller && answerTo(roller, followKey(id, BEGIN));

/** The id comes from the card's, so that an author cannot point a card at some other actor. */
export function arrivalOf({ id }: Summoning) {
  const actor = findActor(`Actor.${digestOf(id)}`);
  return has(actor, Demon) ? actor : undefined;
}

/** A roll that this user may not see, or whose price was given back, decides nothing. */
export async function verdictOf(card: Summoning): Promise<Verdict & { roll?: Card }> {
  const roll = findCard(rollIdOf(card) ?? "");
  const summoner = card.roller && (await summonerOf(card.roller));
  if (!roll || !summoner || !maySee(game.user, roll) || hasUndoneCost(roll, await changesOf(roll)))
    return { fate: "open" };
  const verdict = summoner.verdict(roll, card.data);
  return {
    ...verdict,
    roll,
    ...(card.data.isForTask && { days: 0, terms: [...(verdict.terms ?? []), say("EH.Summoning.OneTask")] }),
  };
}

/** The player who posted the card, or else the first who owns the sorcerer. An NPC has none. */
function playerOf({ message }: Summoning, sorcerer: GameActor): string {
  const owners = game.users.filter((user) => !user.isGM && sorcerer.testUserPermission(user, "OWNER"));
  return (owners.find((user) => user === message.author) ?? owners[0])?.id ?? "";
}

/** The GM's approval: one card that makes the demon and tells the table its terms. */
export async function approve(card: Summoning): Promise<void> {
  const { roller: sorcerer, data } = card;
  if (!game.user.isGM) throw refusal("EH.Error.NotYours");
  const { fate, roll, terms = [], days } = await verdictOf(card);
  if (!sorcerer || !roll || (fate !== "bound" && fate !== "loose")) throw refusal("EH.Error.CardChanged");
  const breed = await findBreed(data.called.breed, data.called.name);
  if (!reaches(data.rite, breed.system))
    throw refusal("EH.Summoning.Error.OutOfReach", { name: breed.name, rite: data.title });

  const isBound = fate === "bound";
  const name = data.name || breed.name;
  const service = { task: data.task, terms, until: days ? daysAfter(game.time.worldTime, days) : 0 };
  const arrival = { id: digestOf(card.id), breed: breed.uuid, name, isBound };
  await announce(
    sorcerer,
    {
      title: say(isBound ? "EH.Service.IsBound" : "EH.Summoning.IsLoose", {
        demon: name,
        name: nameOf(sorcerer),
      }),
      img: breed.img,
      lines: isBound ? serviceLines(service) : [say("EH.Summoning.LooseHint")],
      changes: [
        conjure.on(sorcerer.uuid, {
          ...arrival,
          ...(isBound && { ...service, summoner: playerOf(card, sorcerer) }),
        }),
      ],
    },
    { follows: { message: roll.message, change: "approval" } },
  );
}
