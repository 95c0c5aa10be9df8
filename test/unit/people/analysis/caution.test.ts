import { itMarks } from './support';

describe('a surname that relatives share', () => {
  itMarks(`
    Peter Okoro{M} and his wife Anna run the shop. Okoro{?} said she was proud. Okoro{m} is a baker.
    Peter Okoro{M} runs the shop. Okoro{m} said she was proud.
    Peter Okoro{M} and his wife Anna run the shop. Okoro{M} said he was proud.
    Okoro{M} said he was proud. His wife agreed. Okoro{?} said she was happy.
    Mrs Okoro{F} came with her husband. Okoro{f} is a dentist.
    Mr and Mrs Okoro{?} are teachers{?}.
    Dear Mr/Ms Okoro{?}, thank you.
    Lewis{m} resigned.
    Lewis Okoro{M} came. Lewis{M} resigned.
  `);
});

describe('a pronoun that may mean somebody who is not named', () => {
  itMarks(`
    A critic{f} wrote that she sang well.
    The editor{m} read the novel and praised his style.
    The teacher{F} praised her students.
    Seen by Dr Patel{m}. He reports nausea.
    Upon her death, the journalist{f} wrote a book.
  `);
});

describe('a gender that is asked about or supposed', () => {
  itMarks(`
    Is the doctor{?} a woman?
    If the doctor{?} is a man, tell me.
    If the patient{?} is female, wait.
    The doctor{f} may be a woman.
    Everyone thought the doctor{m} was a man.
    When the doctor{F} was a girl, it rained.
    Is she a doctor{F}?
  `);
});

describe('"her" and "his" as owners', () => {
  const lines = `
    The doctor{G} continued POSS running.
    The officer{G} did POSS very best.
    The scientist{G} published POSS "Theory".
    The judge{G} named POSS successor{?}.
    The patient{G} cannot assess POSS need for care.
    The actor{G} lost POSS will to live.
    The nurse{?} kept POSS cool.`;
  itMarks(lines.replaceAll('POSS', 'her').replaceAll('{G}', '{F}'));
  itMarks(lines.replaceAll('POSS', 'his').replaceAll('{G}', '{M}'));
  itMarks(`
    The teacher{?} took hers.
    The teacher{?} took his.
    The teacher{?} saw her walk to school.
    The teacher{?} found her sleeping.
  `);
});
