import { defineConfig } from "vitest/config";

// Tests crawl real loopback servers. The limit only ends a hang, and measures nothing.
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 120_000 } });
