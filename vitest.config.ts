import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages/*,tools}/test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests import the built packages, and Node loads them as it does for users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
