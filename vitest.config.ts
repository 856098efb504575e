import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/unit/**/*.test.js"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Headless tabs make many short-lived objects.
    execArgv: ["--max-semi-space-size=64"],
  },
});
