/** What each game adds to the shared machinery. Only the loaders are held at start-up. */
import type { Lazy, View } from "../ui/view.ts";
import type { Card, CardKind } from "./card.ts";
import type { ChangeKind } from "./change.ts";
import type { Roller } from "./roller.ts";
import type { ItemViolations, Violations } from "./violations.ts";

/** By Actor sub-type. */
export const rollers = new Map<string, Lazy<Roller<never>>>();

/** By Actor sub-type. */
export const violationRules = new Map<string, Lazy<Violations>>();

/** They bind actors of every sub-type. */
export const itemViolationRules: Lazy<ItemViolations>[] = [];

/** By ChatMessage sub-type. */
export const cardKinds = new Map<string, Lazy<CardKind<never>>>();

/** By the part of a kind's id before the dot. */
export const changeKinds = new Map<string, Lazy<ChangeKind[]>>();

/** What the GM is offered at the foot of a card that is a setback for the players. */
export const setbackViews: Lazy<View<Card>>[] = [];
