import {
  closeWindows,
  expect,
  fixDice,
  importActor,
  inTray,
  notifications,
  openSheet,
  openTab,
  placeToken,
  read,
  settle,
  takeOffer,
} from "../support/table.js";
import { button, chip, posting } from "../world/support.js";

export { aimAt, button, change, chip, posting, showTab } from "../world/support.js";

export const seed = { settings: { game: "reincarnated" } };
export const DESSA = "Dessa of the Broken Gate";
export const TAMSIN = "Tamsin Reed-Walker";

export const named = (scope, name) => scope.getByRole("button", { name, exact: true });
export const select = (scope, name, label) => scope.getByRole("combobox", { name }).selectOption({ label });
export const row = (scope, text) => scope.locator(".eh-entry", { hasText: text });
export const meter = (sheet, name) => sheet.getByRole("spinbutton", { name, exact: true });

/** Uses a control of the tray, and closes the tray again if it had to be opened. */
async function throughTray(sheet, control, use) {
  await use(await inTray(sheet, control));
  const fold = sheet.locator('[data-key="tray-fold"][aria-expanded="true"]');
  if (await fold.count()) await fold.click();
}

export const arm = (sheet, text) => throughTray(sheet, chip(sheet, text), (found) => found.click());
export const choose = (sheet, name, label) =>
  throughTray(sheet, sheet.getByRole("combobox", { name }), (found) => found.selectOption({ label }));

export const notified = (page, text) =>
  expect(notifications(page).filter({ hasText: text }).first()).toBeVisible();

export const state = (page, uuid, ...paths) =>
  Promise.all(paths.map((path) => read(page, uuid, `system.${path}`)));
export const foeToken = async (gm, name) => placeToken(gm, await importActor(gm, "reincarnated-foes", name));

/** Faces that score this many successes on this many dice. */
export const scoring = (successes, dice) => Array.from({ length: dice }, (_, n) => (n < successes ? 8 : 1));

export async function rolling(page, control, faces) {
  await fixDice(page, faces);
  return posting(page, control);
}

export async function press(page, control) {
  await control.click();
  await settle(page);
}

export async function enter(page, control, text) {
  await control.fill(String(text));
  await control.press("Tab");
  await settle(page);
}

export async function answer(page, text) {
  await page.locator('dialog input[name="answer"], .dialog input[name="answer"]').fill(text);
  await press(page, named(page, "Confirm"));
}

export async function readyMade(gm, owner, name) {
  const uuid = await importActor(gm, "reincarnated-characters", name, { owner });
  return { uuid, sheet: await openSheet(owner, uuid) };
}

/** Opens a window from the head of the GM's Actors sidebar. */
export async function gmWindow(gm, name) {
  await closeWindows(gm);
  await button(await openTab(gm, "Actors"), name).click();
  return gm.locator(".application.exalted-hacks").last();
}

export const titled = (key) => key.replace(/[A-Z]/g, " $&").replace(/^./, (letter) => letter.toUpperCase());

/** The builder, as one user clicks through it. */
export class Builder {
  constructor(page) {
    this.page = page;
    this.root = page.locator(".eh-builder");
    this.body = this.root.locator(".eh-body");
    this.problems = this.root.locator(".eh-problems li");
  }

  static async open(page, uuid) {
    await button(await openSheet(page, uuid), "Open the builder").click();
    return new Builder(page);
  }

  async go(step) {
    await button(this.root.locator(".eh-steps"), step).click();
    await expect(this.body.locator(".eh-title")).toHaveText(step);
  }

  click = (name) => press(this.page, button(this.body, name).first());
  write = (name, text) => enter(this.page, this.body.getByRole("textbox", { name }), text);

  /** A click on the last filled dot would clear it, so a rating that is right already is left alone. */
  async rate(name, rating, scope = this.body) {
    const dots = scope.getByRole("group", { name: new RegExp(`^${name}: `) });
    await dots.waitFor();
    const held = await dots.locator('[aria-pressed="true"]').count();
    if (held === rating) return;
    await named(dots, `${name} ${rating || held}`).click();
    await expect(dots.locator('[aria-pressed="true"]')).toHaveCount(rating || held - 1);
  }

  async rateAll(ratings) {
    for (const [key, rating] of Object.entries(ratings)) await this.rate(titled(key), rating);
  }

  async expectProblems(...messages) {
    await this.go("Merits");
    await expect(this.problems).toHaveText(messages);
    await expect(named(this.root, "Finish")).toBeEnabled({ enabled: !messages.length });
  }

  async tell(build) {
    await this.write("Name", build.name);
    await this.click(new RegExp(`^${titled(build.exaltation)}`));
    await this.click(new RegExp(`^${titled(build.caste)}`));
    await this.go("Intimacies");
    for (const [n, prompt] of ["Creation", "road", "others"].entries())
      await this.write(prompt, build.intimacies[n]);
    await this.go("Anima banner");
    await this.write("Anima banner", build.animaBanner);
    await this.go("Great Curse");
    const answers = Object.values(build.greatCurse);
    for (const [n, prompt] of ["your flaw", "sets it off", "break"].entries())
      await this.write(prompt, answers[n]);
  }

  async train(build) {
    await this.go("Attributes");
    await this.rateAll(build.attributes);
    await this.go("Abilities");
    await select(this.body, "Favored by", titled(build.grantedFavored));
    for (const key of build.favored.slice(1)) {
      await this.body.getByRole("checkbox", { name: titled(key) }).click();
      await expect(this.body.getByRole("region", { name: "Favored dots" })).toContainText(titled(key));
    }
    await this.rateAll({ ...build.favoredDots, ...build.nonFavoredDots });
    await this.go("Specialties");
    for (const [key, specialty] of Object.entries(build.freeSpecialties)) {
      if (key in build.favoredDots || key in build.nonFavoredDots) await this.write(titled(key), specialty);
    }
    await this.go("Lesser Powers");
    for (const { name } of build.freePowers) await takeOffer(this.body, name);
  }

  async spend(build) {
    await this.go("Experience");
    for (const { type, key, name, power } of build.xpPurchases) {
      await this.click(type === "power" ? /^Powers$/ : /^Traits$/);
      if (type === "power") await takeOffer(this.body, power.name);
      else
        await this.click(type === "specialty" ? `further ${titled(key)} specialty` : `Raise ${titled(key)}`);
      if (name) await answer(this.page, name);
      if (key === "lore") await this.write("free Lore specialty", build.freeSpecialties.lore);
    }
  }

  async equip(build) {
    await this.go("Arms and armour");
    const gear = this.body.locator(".eh-re-gear");
    for (const [n, weapon] of build.weapons.entries()) {
      const range = weapon.ability === "rangedCombat" ? " ranged" : "";
      await this.click(weapon.class === "unarmed" ? "Unarmed" : `${titled(weapon.class)}${range} weapon`);
      await enter(this.page, gear.nth(n).getByRole("textbox", { name: "Name" }), weapon.name);
      await select(gear.nth(n), "Attribute", titled(weapon.attribute));
      await enter(this.page, gear.nth(n).getByLabel("Specialty"), weapon.specialty);
    }
    await this.click(`${titled(build.armor)} armour`);
    await this.go("Facts and languages");
    const texts = [...Object.values(build.facts), ...build.languages];
    for (const [n, prompt] of ["come from", "achieved", "your home", "shares"].entries())
      await this.write(prompt, texts[n]);
    await this.go("Merits");
    for (const { name, rating, detail, keystoneHook } of build.merits) {
      await this.click(`Buy ${name}`);
      await this.rate(name, rating);
      if (detail) await this.write(`${name}: who`, detail);
      if (keystoneHook) await this.write("trouble", keystoneHook);
    }
  }

  async fill(build) {
    for (const part of ["tell", "train", "spend", "equip"]) await this[part](build);
  }

  async finish() {
    await named(this.root, "Finish").click();
    await expect(this.root).toHaveCount(0);
    await settle(this.page);
  }
}
