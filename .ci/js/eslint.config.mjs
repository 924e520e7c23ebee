// Lints the files that tsconfig.json lists. tsc finds undefined names, across the viewer's scripts.

import js from '@eslint/js';

export default [
  js.configs.recommended,
  {rules: {'no-undef': 'off', 'eqeqeq': 'error', 'prefer-const': 'error', 'no-var': 'error'}},
  {files: ['**/viewer/*.js'], languageOptions: {sourceType: 'script'}},
];
