import assert from 'node:assert/strict';
import { itMarks, mentionOf } from './support';

describe('cues in a person’s own words', () => {
  itMarks(`
    My aunt{F} met a monk{M}.
    Mrs Smith{F} and Mr Jones{M} arrived.
    Maria{F} thanked John{M}.
    We hired a female engineer{F} and a male nurse{M}.
    I met a woman doctor{F}.
    The female pilots{F} landed.
    The patient{M} is male.
  `);
  describe('stay silent', () => {
    itMarks(`
      The nurse{?} thanked the engineer{?}.
      Alex{?} thanked Dr Thomas{?}.
      The male and female pilots{?} landed.
      I met a women's doctor{?}.
      The patient{?} is not male.
    `);
  });
});

describe('apposition', () => {
  itMarks(`
    My sister, a doctor{F}, lives here.
    We met teacher{F} Maria Pop.
    The teacher{F}, Maria Pop, smiled.
    John, our new accountant{M}, is late.
    Maria Pop (a lawyer{F}) signed it.
    Maria, a doctor{F} and writer{F}, came.
    The mayor{F} of Paris, Anne Hidalgo, spoke.
    I met a doctor{F} named Maria.
    We met the singer{F} and writer{F} Maria Pop.
    Maria, a doctor{F}, and John, a nurse{M}, came.
    Captain{M} John Smith left.
    The doctors{F} Maria Pop and Ann Lee came.
  `);
  describe('stays silent', () => {
    itMarks(`
      I met my sister, a doctor{?} and a lawyer{?}.
      I invited a woman, a doctor{?}, and a lawyer{?}.
      According to Maria, the doctor{?} is late.
      When I met Maria, the doctor{?} smiled.
      After meeting Maria, the doctor{?}, who was tired, left.
      Maria, the doctor{?} is here.
      I told the teacher{?} Maria was late.
      Maria, the doctor{?}'s sister, came.
    `);
  });
});

describe('predicates', () => {
  itMarks(`
    She is an engineer{F}.
    He's a nurse{M}.
    The engineer{F} is a woman.
    My mother works as a pilot{F}.
    She worked in Paris as a nurse{F}.
    John became a teacher{M}.
    She was elected president{F}.
    They elected her president{F}.
    They hired him as a cook{M}.
    As a doctor{F}, she knows it.
    She is a writer{F}, teacher{F} and activist{F}.
    She moved to Cluj and became a lawyer{F}.
    She wants to be a doctor{F}.
    Maria asked John to become a teacher{M}.
    Is she a doctor{F}?
    The woman who met the doctor{?} is a nurse{F}.
    The sister of the doctor{?} is a nurse{F}.
    I know a man who is a nurse{M}.
    She said the doctor{M} is her brother.
    She is not only a doctor{F} but also a poet{F}.
    He began his career as a teacher{M}.
    Her job as a translator{F} is hard.
    She is the doctor{?}'s friend{F}.
  `);
  describe('stay silent', () => {
    itMarks(`
      She is not a doctor{?}.
      She was never a doctor{?}.
      She talked like a doctor{?}.
      She was with a doctor{?}.
      He dressed as a nurse{?}.
      She was as tired as a doctor{?}.
      She was one of the doctors{?}.
      She is the daughter of a doctor{?} and a teacher{?}.
      She was a poet and the doctor{?} was a singer{?}.
      She called a doctor{?}.
    `);
  });
});

describe('reflexives', () => {
  itMarks(`
    The doctor{F} hurt herself.
    The nurse{M} himself called the doctor{?}.
    The friend{F} of the doctor{?} introduced herself.
    The doctor{?} asked the nurse{M} to introduce himself.
    The doctor{?} said the nurse{F} hurt herself.
    The doctor{?} told the nurse{?} about herself.
    The doctor{?} hurt themself.
  `);
});

describe('plurals', () => {
  itMarks(`
    My sisters are doctors{F}.
    Maria and Ann are doctors{F}.
    John and my uncle are nurses{M}.
    My sisters live here. They are nurses{F}.
    Maria and John are doctors{?}.
    Maria and Alex are doctors{?}.
    Maria met the doctors{?}. She smiled.
  `);
});

describe('contradicting evidence', () => {
  itMarks(`
    The actress{f} hurt himself.
    Maria{m} hurt himself.
    He is Maria{f}.
    The teacher{f} said she was ill. The teacher{m} said he was well.
  `);
});

describe('evidence', () => {
  const cases = [
    ['My aunt came.', 'aunt', 'noun', 'aunt', '“aunt” is a feminine noun.'],
    ['Mrs. Smith came.', 'Smith', 'title', 'Mrs.', '“Mrs.” is a feminine title.'],
    ['Maria Pop came.', 'Maria Pop', 'name', 'Maria', '“Maria” is a feminine first name.'],
    [
      'The cook said she was ill.',
      'cook',
      'pronoun',
      'she',
      'The feminine pronoun “she” refers to this person.',
    ],
    [
      'The cook cut himself.',
      'cook',
      'reflexive',
      'himself',
      'The masculine pronoun “himself” refers to this person.',
    ],
    [
      'She is a cook.',
      'cook',
      'predicate',
      'She',
      'The sentence says that this is the same person as “She”, and “She” is a feminine pronoun.',
    ],
    [
      'My aunt, a cook, came.',
      'cook',
      'apposition',
      'aunt',
      '“aunt” describes the same person, and “aunt” is a feminine noun.',
    ],
  ] as const;
  for (const [text, words, kind, shown, explanation] of cases) {
    it(`shows the ${kind} in: ${text}`, () => {
      const [evidence] = mentionOf(text, words).evidence;
      assert.deepEqual(
        [
          evidence?.kind,
          text.slice(evidence?.place?.start, evidence?.place?.end),
          evidence?.explanation,
        ],
        [kind, shown, explanation],
      );
    });
  }

  it('is empty for an ambiguous person', () => {
    assert.deepEqual(mentionOf('The nurse came.', 'nurse').evidence, []);
  });
});
