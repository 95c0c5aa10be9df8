import assert from 'node:assert/strict';
import { analyse, itMarks } from './support';

describe('joining names', () => {
  itMarks(`
    Maria Ionescu{F} came. ¶ It rained. ¶ Ionescu{F} said nothing.
    Dr Smith{F} is here. ¶ We like Ann Smith{F}.
    Alex Lee{F} said she was ill. ¶ I thanked Alex{F}.
    Mary James{F} came. James{F} smiled.
    She married John Smith{M}. Later Smith{m} wrote a book.
    Mr Smith{M} came. Mrs Smith{F} left.
    John Smith{M} came. Mrs Smith{F} left.
    Dr Smith{?} came. Mrs Smith{F} left.
    John Smith{M} met Ann Smith{F}. Smith{?} smiled.
    Alex Lee{F} said she was ill. ¶ I thanked Alex Brown{?}.
  `);

  it('labels a person with the fullest name', () => {
    const { people, mentions } = analyse('Maria, a doctor, met a nurse. Maria Pop left.');
    assert.deepEqual(
      people.map(({ label, gender, mentions }) => [label, gender, mentions.length]),
      [
        ['Maria Pop', 'feminine', 3],
        ['nurse', 'ambiguous', 1],
      ],
    );
    assert.deepEqual(
      mentions.map(({ person }) => person),
      [0, 0, 1, 0],
    );
  });
});

describe('joining nouns', () => {
  itMarks(`
    I met a teacher{F}. ¶ It rained. ¶ The teacher{F} said she was cold.
    The teacher{F} lost her keys. ¶ It rained. ¶ We helped the teacher{F}.
    Maria is a teacher{F}. The teacher{F} smiled.
    The maths teacher{F} lost her keys. We helped the teacher{F}.
    My teacher{F} lost her keys. We helped my teacher{F}.
  `);
  describe('keeps others apart', () => {
    itMarks(`
      The teacher{F} lost her keys. Another teacher{?} came.
      The teacher{F} lost her keys. The other teacher{?} came.
      The teacher{F} lost her keys. The second teacher{?} came.
      The teacher{F} lost her keys. A teacher{?} came.
      The maths teacher{F} lost her keys. The music teacher{?} came.
      My teacher{F} lost her keys. Your teacher{?} came.
      The teacher{F} lost her keys. The teachers{?} came.
      The mayor{F} of Cluj lost her keys. The mayor{?} of Arad came.
      Maria is a teacher{F}. Alex is a teacher{?}. The teacher{?} smiled.
      The teacher{F} lost her keys. Alex was the teacher{?} then.
      The teacher{F} Maria Pop came. The teacher{M} John Lee left.
    `);
  });
});
