/** How a clock is shown, on sheets, the GM's screen and cards. */
import dialTemplate from "#templates/common/clocks/dial.hbs";
import { factLine, say } from "../../documents/language.ts";
import { durationText } from "../calendar/words.ts";
import { daysUntil, followsCalendar, stepsLeft, type Clock } from "./rules/clock.ts";
import { dialOf } from "./rules/dial.ts";

export const countText = ({ filled, size }: Clock): string => say("EH.Clock.Count", { filled, size });

export const renderDial = (clock: Clock): string =>
  dialTemplate({
    ...dialOf(clock),
    filled: clock.filled,
    size: clock.size,
    label: countText(clock),
    isFull: clock.size > 0 && !stepsLeft(clock),
    isLong: clock.filled > 99,
  });

/** When the calendar will move it. Blank if it will not. */
function calendarText(clock: Clock): string {
  if (!followsCalendar(clock)) return "";
  const time = (steps: number) => ({ time: durationText(daysUntil(clock, steps)) });
  const left = stepsLeft(clock);
  return factLine(left > 1 && say("EH.Clock.NextIn", time(1)), say("EH.Clock.FullIn", time(left)));
}

/** For `common/clocks/clock` and its parts. `isVeiled` keeps back what has not happened yet, and when it will. */
export const clockContext = (clock: Clock, { mayTurn = false, isVeiled = false } = {}) => ({
  name: clock.name,
  dial: renderDial(clock),
  calendar: isVeiled ? "" : calendarText(clock),
  steps: clock.steps.map((text, index) => {
    const isReached = index < clock.filled;
    return { text: isReached || !isVeiled ? text : "", isReached, isNext: index === clock.filled };
  }),
  mayTurn,
  isEmpty: !clock.filled,
  isFull: !stepsLeft(clock),
});
