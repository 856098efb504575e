import { iconPath } from "../../../../documents/system-id.ts";
import type { Action } from "./fighter.ts";

/** By an action's maneuver, task, skill or stat. */
const ICONS: Record<string, string> = {
  draw: iconPath("sword-brandish", "silver"),
  escape: iconPath("breaking-chain", "silver"),
  stand: iconPath("walk", "silver"),
  wait: iconPath("hourglass", "silver"),
  redirect: iconPath("fencer", "silver"),
  rest: iconPath("night-sleep", "green"),
  treat: iconPath("bandage-roll", "green"),
  drain: iconPath("fangs", "blood"),
  dodge: iconPath("dodging", "silver"),
  parry: iconPath("sword-clash", "silver"),
  integrity: iconPath("psychic-waves", "silver"),
  body: iconPath("biceps"),
  coordination: iconPath("acrobatic"),
  sense: iconPath("semi-closed-eye"),
  knowledge: iconPath("open-book"),
  command: iconPath("shouting"),
  charm: iconPath("rose"),
};

export function iconOf({ img, maneuver, task, skill, stat, role }: Action): string {
  const keys = [maneuver, task, skill, stat, role === "defence" ? "dodge" : undefined];
  return img ?? keys.map((key) => ICONS[key ?? ""]).find(Boolean) ?? iconPath("d10");
}
