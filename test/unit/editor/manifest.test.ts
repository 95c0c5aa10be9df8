import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import manifest from '../../../package.json';
import { isFields } from '../../../src/core/stored-json';
import { DEFAULT_SETTINGS } from '../../../src/protocol/settings';

const { configuration, keybindings, walkthroughs } = manifest.contributes;

describe('the extension manifest', () => {
  it("offers exactly the server's settings, with the same defaults", () => {
    const flatten = (section: object, prefix: string): [string, unknown][] =>
      Object.entries(section).flatMap(([name, value]: [string, unknown]) =>
        isFields(value) ? flatten(value, `${prefix}.${name}`) : [[`${prefix}.${name}`, value]],
      );
    const expected = flatten(DEFAULT_SETTINGS, 'genus');
    const offered = Object.entries(configuration.properties).map(([name, each]) => [
      name,
      each.default,
    ]);
    assert.deepEqual(Object.fromEntries(offered), Object.fromEntries(expected));
  });

  it('does not let an untrusted workspace choose the model', () => {
    const { restrictedConfigurations } = manifest.capabilities.untrustedWorkspaces;
    assert.ok(restrictedConfigurations.includes('genus.model'));
  });

  it('lets no workspace say where text is sent', () => {
    assert.equal(configuration.properties['genus.chatServer.url'].scope, 'machine');
  });

  it('binds no key that types a letter with AltGr or Option', () => {
    for (const { key, mac } of keybindings) {
      assert.ok(!(key.includes('ctrl') && key.includes('alt')), key);
      assert.ok(!mac.includes('alt') || mac.includes('cmd'), mac);
    }
  });

  it('has a page for every step of the walkthrough', () => {
    const pages = walkthroughs.flatMap(({ steps }) => steps.map(({ media }) => media.markdown));
    assert.deepEqual(
      pages.filter((page) => !existsSync(page)),
      [],
    );
  });
});
