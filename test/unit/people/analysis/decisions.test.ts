import assert from 'node:assert/strict';
import { InputError } from '../../../../src/core/errors';
import { parseDecisions, serialiseDecisions } from '../../../../src/core/people/decision-json';
import { anchorOf, withDecision, type Decision } from '../../../../src/core/people/decisions';
import { analyse, assertMarked, parse } from './support';

/** Decides that the nth mention of a text is feminine. */
function decide(text: string, index: number): Decision {
  const mention = analyse(text).mentions[index];
  assert.ok(mention);
  return { term: mention.lemma, ruling: 'feminine', anchor: anchorOf(parse(text), mention) };
}

describe('an anchored decision', () => {
  const holds = (title: string, before: string, index: number, after: string) => {
    it(title, () => {
      const json = serialiseDecisions({ decisions: [decide(before, index)] });
      assertMarked(after, { decisions: parseDecisions(json).decisions });
    });
  };
  const text = 'We met a nurse at the old station.\n\nLater we thanked a nurse for the tea.';

  holds(
    'survives reordering',
    text,
    1,
    'Later we thanked a nurse{F} for the tea.\n\nWe met a nurse{?} at the old station.',
  );
  holds(
    'survives a new sentence beside it',
    text,
    0,
    'We saw a nurse{?}. We met a nurse{F} at the old station.',
  );
  holds(
    'survives an edit of its sentence',
    text,
    0,
    'Then we met a *tall* nurse{F} at the station.',
  );
  holds('lapses with its sentence', text, 0, 'Later we thanked a nurse{?} for the tea.');
  holds(
    'tells two mentions in a sentence apart',
    'A nurse met a nurse.',
    1,
    'A nurse{?} met a nurse{F} today.',
  );
  holds(
    'tells equal sentences apart',
    'A nurse came. A nurse came.',
    1,
    'A nurse{?} came. A nurse{F} came.',
  );
  holds(
    'finds a possessive of several words',
    "We took a police officer's hat.",
    0,
    "We took a police officer{F}'s old hat.",
  );
  holds(
    'does not move to a similar sentence that was there before',
    'A nurse opened the door. A nurse closed the door.',
    0,
    'A nurse{?} closed the door.',
  );
  holds(
    'lapses where two sentences fit equally',
    'A nurse opened the door.',
    0,
    'A nurse{?} opened the red door. A nurse{?} opened the blue door.',
  );
});

describe('withDecision', () => {
  it('replaces a decision about the same thing and keeps the others', () => {
    const [first, second] = [0, 1].map((index) => decide('A nurse met a nurse.', index));
    assert.ok(first && second);
    const everywhere: Decision = { term: 'nurse', ruling: 'generic' };
    const changed: Decision = { ...decide('Hello. A nurse met a nurse.', 0), ruling: 'both' };
    assert.deepEqual(withDecision([first, second, everywhere], changed), [
      second,
      everywhere,
      changed,
    ]);
    const renamed: Decision = { term: 'Nurse', ruling: 'not-a-person' };
    assert.deepEqual(withDecision([first, everywhere], renamed), [first, renamed]);
  });
});

describe('the JSON of decisions', () => {
  it('does not depend on the order in which they were made', () => {
    const decisions: Decision[] = [
      decide('A nurse met a nurse.', 1),
      { ruling: 'generic', term: 'user' },
      decide('A nurse met a nurse.', 0),
    ];
    assert.equal(
      serialiseDecisions({ decisions }),
      serialiseDecisions({ decisions: decisions.toReversed() }),
    );
  });

  it('keeps unknown fields at every level', () => {
    const anchor = { segmentId: 'a', sentence: 'A nurse.', words: 'nurse', occurrence: 0, page: 3 };
    const file = {
      version: 1,
      client: 'Acme',
      decisions: [{ term: 'nurse', ruling: 'both', anchor, note: 'asked' }],
    };
    assert.deepEqual(JSON.parse(serialiseDecisions(parseDecisions(JSON.stringify(file)))), file);
  });

  const holding = (decision: object) => JSON.stringify({ version: 1, decisions: [decision] });
  const damaged: [string, RegExp][] = [
    ['{"version": 1, "decisions": [', /not valid JSON/],
    ['<<<<<<< ours\n{}', /merge conflict/],
    ['[]', /must be a JSON object/],
    ['{"decisions": []}', /"version"/],
    ['{"version": 2}', /version 2.*update Genus/],
    [holding({ term: 'nurse', ruling: 'woman' }), /"ruling" of decision 1 must be one of feminine/],
    [holding({ term: ' ', ruling: 'both' }), /"term" of decision 1/],
    [holding({ term: 'nurse', ruling: 'both', anchor: {} }), /in the anchor of decision 1/],
  ];
  for (const [json, cause] of damaged) {
    it(`names the cause: ${cause.source}`, () => {
      assert.throws(
        () => parseDecisions(json),
        (error) => error instanceof InputError && cause.test(error.message),
      );
    });
  }
});
