import assert from 'node:assert/strict';
import { translationIn } from '../../../src/core/chat/reply';

const SOURCE = 'The teacher is tired.';
const TARGET = 'Profesoara este obosită.';

describe("a chat model's reply", () => {
  const wrapped: Record<string, string> = {
    'white space': `\n  ${TARGET}\r\n`,
    thoughts: `<think>\nThe user wants "obosit".\n</think>\n\n${TARGET}`,
    'thoughts that the template began': `Hmm, feminin.\n</think>${TARGET}`,
    channels: `<|channel|>analysis<|message|>Hm<|end|><|channel|>final<|message|>${TARGET}<|return|>`,
    'a fence': `Here you go:\n\`\`\`romanian\n${TARGET}\n\`\`\`\nGata!`,
    'an open fence': `\`\`\`\n${TARGET}`,
    'our tags': `<text>${TARGET}</text>`,
    'the source in our tags': `<text>${SOURCE}</text>\n${TARGET}`,
    'a label': `**Translation:** ${TARGET}`,
    'a Romanian label': `Traducere: ${TARGET}`,
    'an opening on its line': `Sure! Here is the Romanian translation: "${TARGET}"`,
    'an opening line': `Desigur, iată:\n\n„${TARGET}”`,
    'a farewell': `${TARGET}\n\nLet me know if you need anything else!`,
    'a note': `${TARGET}\n\nNotă: am folosit femininul.\n- profesoara`,
    'an aside': `${TARGET} (Note: feminine.)`,
    'the source in brackets': `${TARGET} (${SOURCE})`,
    'both languages': `English: ${SOURCE}\nRomanian: ${TARGET}`,
    variants: `1. ${TARGET}\n2. Învățătoarea este obosită.`,
    bold: `**"${TARGET}"**`,
    JSON: JSON.stringify({ source: SOURCE, language: 'ro', translation: TARGET }),
    'an end token': `${TARGET}<|im_end|>`,
  };
  for (const [what, reply] of Object.entries(wrapped)) {
    it(`is freed of ${what}`, () => assert.equal(translationIn(reply, SOURCE), TARGET));
  }

  it('is empty if the model only talks or thinks', () => {
    const replies = ['', '...', "I'm sorry, but I cannot help with that.", `<think>${TARGET}`];
    for (const reply of replies) assert.equal(translationIn(reply, SOURCE), '', reply);
  });

  const kept = [
    ['Note: the door is open.', 'Notă: ușa este deschisă.'],
    ['Translation: a short guide', 'Traducere: un ghid scurt'],
    ['The translation is ready at half past ten.', 'Traducerea este gata la 10:30.'],
    ['She learnt Romanian, which is hard.', 'A învățat româna: este grea.'],
    ['"Go home."', '„Du-te acasă.”'],
    ['He said yes, she said no', '„Da”, a spus el, iar ea: „nu”'],
    ['I read The Lord of the Rings.', 'Am citit The Lord of the Rings.'],
    ['Ask NASA.', 'Întrebați NASA (agenția spațială).'],
    ['2. Open X1.', '2. Deschideți X1.'],
    ['Thank you.', 'धन्यवाद।'],
    ['OK', 'OK'],
  ] as const;
  for (const [source, reply] of kept) {
    it(`stays whole in ${reply}`, () => assert.equal(translationIn(reply, source), reply));
  }

  it('keeps every line of a translation that the model broke up', () => {
    assert.equal(translationIn('Am venit.\nAm văzut.', 'I came. I saw.'), 'Am venit. Am văzut.');
    const halves = ['Când a ajuns acasă, târziu în noapte,', 'a plâns.'];
    assert.equal(
      translationIn(halves.join('\n'), 'When she got home late at night, she cried.'),
      halves.join(' '),
    );
    assert.equal(translationIn('Pași:\nDeschideți-l.', 'Steps: open it.'), 'Pași: Deschideți-l.');
  });
});
