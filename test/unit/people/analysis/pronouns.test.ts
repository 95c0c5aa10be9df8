import { itMarks } from './support';

describe('a pronoun with one possible antecedent', () => {
  itMarks(`
    The teacher{F} said she was tired.
    The nurse{M} lost his keys.
    The engineer{F} opened her book.
    The lawyer{F} did her best.
    The teacher{F} gave her book to the boy.
    The teacher{F}'s car broke down, so she walked.
    I went to a dentist{F} yesterday. She was kind.
    The engineer{F} arrived. She was late.
    The engineer{F} arrived. ¶ She was late.
    After she arrived, the doctor{F} sat down.
    In his speech, the minister{M} thanked us.
    John{M} met the doctor{F}. She smiled.
    The doctor{F} asked the nurse{?} to help her.
    The developer{?} argued with the designer{F} and thanked her.
    The teacher{F} thanked her students{?}.
    The teacher{F} opened her book. The doctor{M} closed his bag.
    The doctor{F}, a good friend{F}, lost her keys.
    The doctor{F} met the nurses{?} and she smiled.
  `);

  describe('respects binding', () => {
    itMarks(`
      The teacher{?} thanked her.
      The teacher{?} thanked him.
      The teacher{?} spoke to her.
      The teacher{?} gave her advice.
      The teacher{?} came to help her.
      The teacher{?} visited her yesterday.
      The teacher{?} let her work.
      She thanked the teacher{?}.
      She said the teacher{?} was late.
      Her teacher{?} was late.
      The teacher{?} and she were late.
      John{M} said she was tired.
    `);
  });

  describe('says nothing where there are several, or none', () => {
    itMarks(`
      The nurse{?} thanked the surgeon{?} because she had saved the child.
      Maria met the doctor{?}. She smiled.
      The teacher{?} thanked her. She smiled.
      Someone called the doctor{?} because she was ill.
      The nurse{?} waited. When she arrived, the doctor{?} sat down.
      The teacher{?} said they were tired.
      The teacher{?} lost his or her keys.
      The teacher{?} said he/she was late.
      The teacher{?} said (s)he was late.
    `);
  });

  describe('is only likely when somebody further back fits too', () => {
    itMarks('Maria fell. It hurt. It was late. It rained. The doctor{f} took her hand.');
    itMarks('With the help of a friend{f}, she opened a shop.');
  });
});

describe('quotations', () => {
  itMarks(`
    "I am a doctor{F}," she said.
    “I am a doctor{M},” said John.
    'I am a doctor{F},' Ann said.
    Maria said, "I am a doctor{F}."
    "You are a fine nurse{M}," Ann told him.
    "Yes," she said. "I am a doctor{F}."
    "Are you a nurse{M}?" Ann asked John.
    "I am a mother," the doctor{F} said.
    "You are a fine nurse{F}, Ann."
    "You are a fine nurse{?}," Ann said.
    "I am a doctor{?}," somebody told her.
    "The doctor{?} is late," she said.
    "She is late," the doctor{?} said.
    The doctor{?} said, "She is late."
    I am a doctor{?}. "I am a mother," she said.
  `);
});

describe('"I" and "you" outside quotations', () => {
  itMarks(`
    I am a doctor{?}.
    You are a doctor{?}.
    I am a mother and a doctor{F}.
    My name is Maria. I am a doctor{F}.
    I am a mother. You are a doctor{?}.
  `);
});
