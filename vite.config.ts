import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  logLevel: "warn",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
});
