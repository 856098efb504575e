/** The threats, on the GM's screen. */
import template from "#templates/common/clocks/screen-panel.hbs";
import { countdownOf } from "../changes.ts";
import { clockContext } from "../drawing.ts";
import { eyeOf, worldThreats } from "../threats.ts";

export const renderThreats = (): string =>
  template({
    threats: worldThreats().map((threat) => {
      const clock = countdownOf(threat.system, threat);
      return {
        ...clockContext(clock, { mayTurn: true }),
        uuid: threat.uuid,
        want: threat.system.want,
        next: clock.steps[clock.filled] ?? clock.steps.at(-1),
        eye: eyeOf(threat),
      };
    }),
  });
