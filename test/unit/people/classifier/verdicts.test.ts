import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser } from '../../../../src/core/people/analyser';
import { scoreWords } from '../../../../src/core/people/classifier/scores';
import { readResource } from '../../../../src/host/resources';
import { answer, type Script } from '../../../support/scripted-classifier';

const analyser = createAnalyser({
  read: readResource,
  language: createLanguage('ro', readResource),
});

/** Each mention as `word`, `word:f` if sure, or `word:f?` if likely. */
function verdicts(text: string, script: Script, readWindows = Infinity): string {
  const document = formatNamed('text').parse(text);
  const windows = analyser.windowsOf(document).slice(0, readWindows);
  const scores = windows.map((window) => scoreWords(window, answer(script, window.input)));
  return analyser
    .analyse(document, { scores })
    .mentions.map(({ text, gender, sure }) =>
      gender === 'ambiguous' ? text : `${text}:${gender[0]}${sure ? '' : '?'}`,
    )
    .join(' ');
}

const THANKS = 'The nurse thanked the surgeon because she had saved the day.';

describe('classifier: joining its scores with the cues', () => {
  it('genders the person whom the model chooses, and leaves the other alone', () => {
    assert.equal(verdicts(THANKS, { links: { '_ surgeon': 12 } }), 'nurse surgeon:f');
    assert.equal(verdicts(THANKS, { links: { '_ nurse': 12 } }), 'nurse:f surgeon');
  });

  it('never gives one pronoun to two people, and is not sure of a close call', () => {
    assert.equal(
      verdicts(THANKS, { links: { '_ surgeon': 12, '_ nurse': 11 } }),
      'nurse surgeon:f?',
    );
  });

  it('lets a pronoun belong to nobody in the text', () => {
    assert.equal(verdicts('The nurse said that she was late.', {}), 'nurse');
  });

  it('strikes out whoever the cues forbid', () => {
    const links = { '_ Alex': 12, '_ surgeon': 10 };
    assert.equal(
      verdicts('John thanked the surgeon because she was kind.', { links }),
      'John:m surgeon:f',
    );
  });

  it('falls back on the rules when the cues forbid its only choice', () => {
    const text = 'John rang the plumber because she was late.';
    assert.match(verdicts(text, { links: { '_ Alex': 12 } }), /^John:m plumber:f/);
  });

  it('takes an earlier pronoun as a rival', () => {
    const text = 'He thanked the surgeon because he was grateful.';
    assert.equal(verdicts(text, { links: { '__ _': 12, '__ surgeon': 2 } }), 'surgeon');
  });

  it('links forwards', () => {
    const text = 'Because she was late, the nurse rang the surgeon.';
    assert.equal(verdicts(text, { links: { '_ nurse': 12 } }), 'nurse:f surgeon');
  });

  it('carries a gender to a description of the same person', () => {
    const text = 'We met Maria at noon. The young lawyer was tired.';
    assert.equal(verdicts(text, { links: { 'lawyer Alex': 12 } }), 'Maria:f lawyer:f');
    assert.equal(verdicts(text, {}), 'Maria:f lawyer');
  });

  it('leaves singular "they" ambiguous', () => {
    assert.equal(verdicts('The nurse said they were late.', { links: { '_ nurse': 12 } }), 'nurse');
  });

  it('keeps the cues where it has not read yet', () => {
    const text =
      'The pilot came.\n\nIt rained. It was cold. It grew dark.\n\nThe nurse said that she was late.';
    assert.equal(verdicts(text, {}, 1), 'pilot nurse:f');
  });

  it('drops a word that is no person, unless it is tagged', () => {
    const person = { driver: -9 };
    assert.equal(verdicts('The driver left.', { person }), '');
    assert.equal(verdicts('The <tgF>driver</tgF> left.', { person }), 'driver:f');
  });

  it('finds a person whom the rules doubted', () => {
    assert.equal(verdicts('The server was slow.', {}), '');
    assert.equal(verdicts('The server was slow.', { person: { server: 12 } }), 'server');
  });

  it('lets a tag win', () => {
    const text = THANKS.replace('surgeon', '<tgM>surgeon</tgM>');
    assert.equal(verdicts(text, { links: { '_ surgeon': 12 } }), 'nurse surgeon:m');
  });
});
