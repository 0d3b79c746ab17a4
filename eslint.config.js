import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const stages = ['core', 'crf-wasm', 'formats', 'text', 'features', 'sections', 'measures', 'terms', 'store'];

/** What each package may import: see docs/architecture.md. */
const mayImport = {
  core: [],
  'crf-wasm': [],
  formats: ['core'],
  text: ['core', 'crf-wasm'],
  features: ['core'],
  sections: ['core', 'text', 'crf-wasm'],
  measures: ['core'],
  terms: ['core', 'text', 'crf-wasm'],
  store: ['core'],
  engine: stages,
  dashboard: [],
  gateway: ['core', 'formats', 'engine', 'dashboard'],
  cli: ['core', 'formats', 'engine', 'gateway'],
  tools: ['*'],
};

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', '.nx']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/src/**/*.{ts,tsx}'],
    plugins: { '@nx': nx },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // Heavy packages are loaded on demand to keep start-up short, and their types are imported statically.
          checkDynamicDependenciesExceptions: ['@bioterm/*'],
          depConstraints: Object.entries(mayImport).map(([sourceTag, tags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: tags,
          })),
        },
      ],
    },
  },
  // The host sets a kernel's exported variables, and its integers have 64 bits.
  {
    files: ['**/assembly/**'],
    rules: { 'prefer-const': 'off', 'no-unassigned-vars': 'off', 'no-loss-of-precision': 'off' },
  },
  { files: ['**/test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
