import { expect } from "@playwright/test";
import { settle } from "./fixtures.js";

export async function openTray(sheet) {
  const fold = sheet.locator('[data-key="tray-fold"]');
  await expect(fold).toBeVisible();
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  await expect(fold).toHaveAttribute("aria-expanded", "true");
}

/** Returns the chip, having opened the tray if the closed one has no seat for it. */
export async function inTray(sheet, chip) {
  await settle(sheet.page());
  await chip.waitFor({ timeout: 500 }).catch(() => openTray(sheet));
  return chip;
}
