import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const PAPER_AT_NIGHT = "#16130f";

export default defineConfig({
  root: resolve(import.meta.dirname, "src/web"),
  // Relative addresses and routes in the hash let the app live in any folder of any static host.
  base: "./",
  worker: { format: "es" },
  build: {
    outDir: resolve(import.meta.dirname, process.env.HOUSERULE_WEB_OUT ?? "dist/web"),
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  plugins: [
    react(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: { globPatterns: ["**/*.{html,js,css,woff2,svg,png}"], clientsClaim: true, inlineWorkboxRuntime: true },
      manifest: {
        name: "Houserule",
        short_name: "Houserule",
        description: "A referee's screen for old-school tabletop games.",
        display: "standalone",
        background_color: PAPER_AT_NIGHT,
        theme_color: PAPER_AT_NIGHT,
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
