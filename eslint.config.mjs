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
