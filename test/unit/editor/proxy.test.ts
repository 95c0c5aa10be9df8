import assert from 'node:assert/strict';
import { proxyEnvironment } from '../../../src/extension/proxy';

describe("the editor's proxy settings", () => {
  it('replace the inherited variables in both spellings', () => {
    const proxy = 'http://proxy.example:3128';
    assert.deepEqual(proxyEnvironment(` ${proxy} `, ['a.example', 'b.example']), {
      http_proxy: proxy,
      HTTP_PROXY: proxy,
      https_proxy: proxy,
      HTTPS_PROXY: proxy,
      no_proxy: 'a.example,b.example',
      NO_PROXY: 'a.example,b.example',
    });
  });

  it('leave the inherited variables alone when they are empty', () => {
    assert.deepEqual(proxyEnvironment('', []), {});
  });
});
