import { builtinModules } from 'node:module';
import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const forbidImports = (files, group, message) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns: [{ regex: group.join('|'), message }] }],
  },
});

export default tseslint.config(
  { ignores: ['dist', '.cache', '.vscode-test', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', 'max-lines': ['error', { max: 400 }] } },
  {
    files: ['src/**'],
    ignores: ['src/host/write-whole.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          name: 'write-file-atomic',
          message: 'It cuts a file short on a full disk: use src/host/write-whole.ts.',
        },
      ],
    },
  },
  forbidImports(
    ['src/core/**'],
    [
      '^node:',
      `^(${builtinModules.join('|')})$`,
      '^vscode',
      '^onnxruntime',
      '\\.\\./(host|inference|server|extension|cli|protocol)/',
    ],
    'The core is pure logic: the host passes in whatever needs I/O.',
  ),
  forbidImports(
    ['src/extension/**'],
    ['/core/(people|languages|formats|translation)/(?!json/recognise$)', '/server/'],
    'The client holds no language logic: ask the server.',
  ),
);
