import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import { asciiOnly } from '../../../scripts/build/bundle';

describe('a bundle in ASCII', () => {
  for (const [pattern, text] of [
    ['/^[ăș-ț]+$/', 'ăț'],
    ['/^[😀-😎]$/u', '😁'],
    ['/^\\„$/', '„'],
    ['/^\\\\ș$/', '\\ș'],
  ]) {
    it(`keeps the meaning of ${pattern}`, () => {
      const script = asciiOnly(`${pattern}.test(text)`);
      assert.match(script, /^[ -~]+$/);
      assert.equal(runInNewContext(script, { text }), true);
    });
  }
});
