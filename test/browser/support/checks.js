import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SCREENSHOTS = fileURLToPath(new URL("../../../test-results/screenshots/", import.meta.url));

/** Gives a page the global `axe`. Loading it takes as long as a check, so it is done once. */
export async function loadAxe(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
}

async function violationsIn(element) {
  const { violations } = await globalThis.axe.run(element, {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    resultTypes: ["violations"],
    // Preloading fetches imported stylesheets from the wrong address, and no rule used here needs it.
    preload: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Fails on any WCAG A or AA violation inside the locator. */
export async function expectAccessible(locator) {
  await loadAxe(locator.page());
  expect(await locator.evaluate(violationsIn)).toEqual([]);
}

/** Saves a page or a locator as `test-results/screenshots/<name>.png`, unless `npm test` is running the whole suite. */
export async function screenshot(subject, name) {
  if (process.env.NO_SCREENSHOTS) return;
  await subject.screenshot({ path: `${SCREENSHOTS}${name}.png`, animations: "disabled" });
}
