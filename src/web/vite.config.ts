import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    // Phaser alone is this large, and loads only when a game is entered.
    chunkSizeWarningLimit: 2000,
  },
});
