import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "/admin/",
  build: { outDir: "../../../dist/console", emptyOutDir: true },
});
