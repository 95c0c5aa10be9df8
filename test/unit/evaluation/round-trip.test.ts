import assert from 'node:assert/strict';
import { differenceOf } from '../../../evaluation/formats/round-trip';
import { formatNamed } from '../../../src/core/formats';

const differs = (format: string, source: string, copy: string) =>
  differenceOf(formatNamed(format), Buffer.from(source), Buffer.from(copy)) !== undefined;

describe('the measure of a round trip', () => {
  it('allows a monolingual file no change', () => {
    assert.equal(differs('text', 'a\r\n', 'a\r\n'), false);
    assert.equal(differs('text', 'a\r\n', 'a\n'), true);
  });

  it('allows a bilingual file only new targets and their states', () => {
    const source = '#: a.c\nmsgid "Hello"\nmsgstr ""\n\nmsgid "Bye"\nmsgstr "Pa"\n';
    const copy = source.replace(
      'msgid "Hello"\nmsgstr ""',
      '#, fuzzy\nmsgid "Hello"\nmsgstr "Hello"',
    );
    assert.equal(differs('po', source, copy), false);
    assert.equal(differs('po', source, source), true);
    assert.equal(differs('po', source, copy.replace('#: a.c\n', '')), true);
    assert.equal(differs('po', source, copy.replace('"Pa"', '"Bye"')), true);
  });
});
