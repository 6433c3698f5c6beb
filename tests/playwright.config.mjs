import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  // Gestures depend on real time, which a busy runner stretches. A second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1024, height: 768 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
