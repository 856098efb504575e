import template from "#templates/common/self-check/check.hbs";
import { inform, refusal, report, say } from "../../documents/language.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { runSelfCheck } from "./run.ts";
import { Steps, type Result } from "./steps.ts";

const ORDER = ["failed", "declined", "passed"] as const;

/** The latest run. There is one at a time, because a run deletes every temporary document. */
const latest = { results: [] as Result[], isRunning: false };

const countOf = (wanted: Result["state"]) => latest.results.filter(({ state }) => state === wanted).length;

const tally = () =>
  say("EH.Check.Tally", {
    passed: countOf("passed"),
    failed: countOf("failed"),
    declined: countOf("declined"),
  });

/** It names versions and modules, and nothing of the world's own. */
function reportText(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = ORDER.flatMap((state) => latest.results.filter((result) => result.state === state)).map(
    ({ name, state, note }) => `${say(`EH.Check.State.${state}`)} ${name}${note && `: ${note}`}`,
  );
  return [
    tally(),
    say("EH.Check.Versions", {
      system: game.system.version,
      foundry: game.version,
      format: game.settings.get(SYSTEM_ID, "format"),
    }),
    say("EH.Check.Modules", { count: modules.length, modules: modules.join(", ") }),
    navigator.userAgent,
    say("EH.Check.Limits"),
    "",
    ...lines,
  ].join("\n");
}

const view: View<typeof latest> = {
  render: ({ subject: { isRunning } }) =>
    template({
      isRunning,
      tally: tally(),
      hasFailed: countOf("failed") > 0,
      report: isRunning ? "" : reportText(),
    }),
  actions: {
    async copy() {
      await game.clipboard.copyPlainText(reportText());
      inform(say("EH.Check.Copied"));
    },
  },
};

const show = () =>
  openWindow({
    id: "self-check",
    title: say("EH.Check.Title"),
    size: { width: 680, height: 560 },
    subject: latest,
    view,
  });

/** Runs the check, shows its report and returns the results. */
export async function openSelfCheck(): Promise<Result[] | void> {
  // Cards apply on the active GM's client, and only this client is kept from touching the world.
  if (!game.users.activeGM?.isSelf) return report(refusal("EH.Check.OnlyGM"));
  if (latest.isRunning) return show();
  const steps = new Steps(redrawOpenPages);
  Object.assign(latest, { results: steps.results, isRunning: true });
  try {
    await steps.run(say("EH.Check.Window"), show);
    await runSelfCheck(steps);
  } finally {
    latest.isRunning = false;
    // The report must survive a fault in our own windows.
    console.info(reportText());
  }
  await show();
  return steps.results;
}
