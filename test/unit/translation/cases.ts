import assert from 'node:assert/strict';
import type { Flag } from '../../../src/core/translation/sentence';
import { scriptedEngine, type Script } from '../../support/scripted-engine';
import { translateMarkdown } from '../../support/translate';

/** A test that the source, given what the model answers, translates so and with just these flags. */
export function translates(
  title: string,
  source: string,
  script: Script,
  expected: string,
  ...expectedFlags: Flag['kind'][]
): void {
  it(title, async () => {
    const { text, flags } = await translateMarkdown(scriptedEngine(script), source);
    assert.deepEqual({ text, flags }, { text: expected, flags: expectedFlags });
  });
}
