import { defineConfig } from "vitest/config";

// Every test runs against what scripts/build wrote to dist.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    alias: { statefold: new URL("dist/package/library/index.js", import.meta.url).pathname },
    server: { deps: { external: [/dist\/package/] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
