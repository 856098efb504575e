/**
 * Takes each request to its writer, who carries them out in turn. The writer is the active GM's client. With no GM
 * online, a card is written by its author and an actor by the first of its owners who is online.
 */
import { RuleError } from "../dice/limits.ts";
import { valueAt } from "../documents/edits.ts";
import { explainPlainly, refusal, report, type Terms } from "../documents/language.ts";
import { findActor } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { UNFINISHED } from "../documents/step-log.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import { oneAtATime } from "../documents/one-at-a-time.ts";
import { once } from "../ui/lazy.ts";
import type { Request } from "./requests.ts";

type Failure = { key: string; data: Terms } | null;

type Packet =
  | { kind: "request"; to: string | null; request: Request }
  | { kind: "taken"; key: string }
  | { kind: "reply"; key: string; failure: Failure }
  | { kind: "claim" }
  | { kind: "leave" }
  | { kind: "echo" }
  | { kind: "echoed"; asker: string | null };

interface Pending {
  request: Request;
  /** The actor that the request is mainly about. */
  actor: string | undefined;
  writer?: User;
  wasWithGM?: boolean;
  finish: (error?: Error) => void;
}

const CHANNEL = `system.${SYSTEM_ID}`;
const TIMEOUT_MS = 15_000;
const TAKEOVER_MS = 3_000;

export const TIMED_OUT = "EH.Error.Timeout";

const inTurn = oneAtATime();
const awaited = new Map<string, Pending>();

/** Of a user's open tabs, the newest is the writer. An older one takes over if a request goes unanswered. */
let isStandingBy = false;
const takeovers = new Map<string, ReturnType<typeof setTimeout>>();

const send = (packet: Packet): void => void game.socket.emit(CHANNEL, packet);

type Writer = typeof import("./writer/index.ts");

const loadWriter = once(() => import("./writer/index.ts"));

export const enqueue = <Result>(job: (writer: Writer) => Promise<Result>): Promise<Result> =>
  inTurn("", async () => job(await loadWriter()));

/** The active GM, or without one the first of the actor's owners who is online. */
export const writerOf = (actor: GameActor | undefined): User | undefined =>
  game.users.activeGM ??
  (actor ? game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER")) : game.user);

/** Whether this tab is the writer for an actor. Without an actor, it is true unless a GM's other tab is the writer. */
export const isWriter = (actor?: GameActor): boolean => !isStandingBy && writerOf(actor)?.isSelf === true;

function writerFor({ request, actor }: Pending): User {
  const isAmendment = !game.users.activeGM && request.op === "amend";
  const author = isAmendment ? game.messages.get(request.message)?.author : undefined;
  // If this writer lacks the permission for the step, it refuses and says that a GM is needed.
  return (author?.active ? author : writerOf(findActor(actor))) ?? game.user;
}

function startWriting(): void {
  isStandingBy = false;
  send({ kind: "claim" });
  // While a GM writes, a player has only a step of their own to finish, and otherwise need not load the writer.
  const hasOwnStep = !game.user.isGM && Boolean(valueAt(game.user, UNFINISHED));
  if (isWriter() || hasOwnStep) enqueue((writer) => writer.catchUp()).catch(report);
}

/** A request to pay for a card travels beside the card, to save a round trip, and so may arrive first. */
function arrivalOf(id: string): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => (clearTimeout(timer), Hooks.off("createChatMessage", hook), resolve());
    const timer = setTimeout(finish, TIMEOUT_MS);
    const hook = Hooks.on("createChatMessage", (message) => void (message.id === id && finish()));
  });
}

async function carryOut(asked: Request, sender: User): Promise<void> {
  if (asked.op === "post" && !game.messages.has(asked.message)) await arrivalOf(asked.message);
  await enqueue((writer) => writer.carryOut(asked, sender));
}

function failureOf(error: unknown): Failure {
  if (error instanceof RuleError) return { key: error.key, data: error.data };
  // The sender is told only plain words, so the fault itself is kept here.
  console.warn(error);
  return { key: "EH.Error.Failed", data: { cause: explainPlainly(error) } };
}

async function serve(asked: Request, sender: User): Promise<void> {
  const { key } = asked;
  send({ kind: "taken", key });
  const failure = await carryOut(asked, sender).then(() => null, failureOf);
  const own = awaited.get(key);
  if (own) own.finish(errorOf(failure));
  else send({ kind: "reply", key, failure });
}

const errorOf = (failure: Failure) => (failure ? refusal(failure.key, failure.data) : undefined);

function standBy(asked: Request, sender: User): void {
  clearTimeout(takeovers.get(asked.key));
  const takeOver = () => {
    takeovers.delete(asked.key);
    startWriting();
    void serve(asked, sender);
  };
  takeovers.set(asked.key, setTimeout(takeOver, TAKEOVER_MS));
}

function dispatch(pending: Pending): void {
  const writer = (pending.writer = writerFor(pending));
  pending.wasWithGM ||= writer.isGM;
  if (writer.isSelf && !isStandingBy) {
    carryOut(pending.request, game.user).then(() => pending.finish(), pending.finish);
    return;
  }
  send({ kind: "request", to: writer.id, request: pending.request });
  if (writer.isSelf) standBy(pending.request, game.user);
}

/** Resolves once the request is carried out, and rejects with the reason if it is not. */
export function request(asked: Request, actor?: string): Promise<void> {
  const twin = awaited.get(asked.key);
  return new Promise((resolve, reject) => {
    const finish = (error?: Error) => {
      twin?.finish(error);
      clearTimeout(timer);
      awaited.delete(asked.key);
      // The GM who left may have begun the step, and will finish it on their return.
      const isInDoubt = pending.wasWithGM && error instanceof RuleError && error.key === "EH.Error.NeedsGM";
      if (error) reject(isInDoubt ? refusal(TIMED_OUT) : error);
      else resolve();
    };
    const pending: Pending = { request: asked, actor, finish };
    const giveUp = () => void ((pending.writer?.isSelf && !isStandingBy) || finish(refusal(TIMED_OUT)));
    const timer = setTimeout(giveUp, TIMEOUT_MS);
    awaited.set(asked.key, pending);
    dispatch(pending);
  });
}

/** Sends again what went to a writer who has since left, reloaded or been replaced. Its key makes that safe. */
function resend(absent: User): void {
  for (const pending of awaited.values()) {
    const isOwn = pending.writer?.isSelf && !isStandingBy;
    if (!isOwn && pending.writer === absent) dispatch(pending);
  }
}

let onEcho: ((answerer: User.Stored) => void) | undefined;

/** For the self-check: resolves with the first other user whose client hears this one and knows its id. */
export const echo = (): Promise<User.Stored> =>
  new Promise((resolve) => {
    onEcho = resolve;
    send({ kind: "echo" });
  });

function receive(packet: Packet, sender: User.Stored): void {
  if (packet.kind === "request") {
    if (packet.to === game.user.id) void (isStandingBy ? standBy : serve)(packet.request, sender);
  } else if (packet.kind === "reply") {
    const pending = awaited.get(packet.key);
    if (pending?.writer === sender) pending.finish(errorOf(packet.failure));
  } else if (packet.kind === "taken") {
    if (!sender.isSelf) return;
    clearTimeout(takeovers.get(packet.key));
    takeovers.delete(packet.key);
  } else if (packet.kind === "claim") {
    // A client that was still loading has missed what was sent to it.
    if (sender.isSelf) isStandingBy = true;
    else resend(sender);
  } else if (packet.kind === "leave") {
    if (sender.isSelf) startWriting();
  } else if (packet.kind === "echo") {
    if (sender.isGM) send({ kind: "echoed", asker: sender.id });
  } else if (packet.asker === game.user.id && !sender.isSelf) onEcho?.(sender);
}

export function listenForRequests(): void {
  // The server adds the sender's id, so a client cannot pose as another.
  game.socket.on(CHANNEL, (packet: Packet, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender) receive(packet, sender);
  });
  Hooks.on("userConnected", (user, isConnected) => {
    if (isConnected) return;
    if (user.isGM && game.user.isGM && isWriter()) startWriting();
    resend(user);
  });
  addEventListener("pagehide", () => void (isStandingBy || send({ kind: "leave" })));
  startWriting();
}
