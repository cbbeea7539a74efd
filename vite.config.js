import { defineConfig } from "vite";
import { pages, sharedParts } from "./scripts/pages.js";

export default defineConfig({
  root: "www",
  // Relative addresses let the site work under any path.
  base: "./",
  appType: "mpa",
  plugins: [sharedParts],
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { input: pages.map((page) => new URL(page, import.meta.url).pathname) },
  },
});
