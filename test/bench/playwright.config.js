import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  testMatch: "*.bench.js",
  workers: 1,
  timeout: 600_000,
  retries: 0,
  reporter: "list",
};
