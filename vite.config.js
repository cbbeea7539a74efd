import { defineConfig } from "vite";
import { openingLayout } from "./scripts/opening.js";
import { pages, sharedParts } from "./scripts/pages.js";

export default defineConfig({
  root: "www",
  // Relative addresses let the site work under any path.
  base: "./",
  appType: "mpa",
  plugins: [sharedParts, openingLayout],
  // Each worker is one classic script, which also starts from another origin and from a disk.
  worker: { format: "iife" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    // These have light-dark(). Its emulation would not follow a host page's colour scheme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { input: pages.map((page) => new URL(page, import.meta.url).pathname) },
  },
});
