import assert from 'node:assert/strict';
import { marks, onlyMention, select } from './support';

describe('selector: tags', () => {
  marks(`
    <tgF>The new «teacher»</tgF> left.
    <tgF>The «teacher» of music</tgF> left.
    <tgF>The «teacher»'s</tgF> bag is here.
    The <tgF>«teacher»</tgF>'s bag is here.
    The package <tgF>«manager»</tgF> left.
    The <tgF>«cook»</tgF> book is here.
    The software <tgF>«engineer»</tgF> left.
    The ex-<tgF>«president»</tgF> left.
    The <tgF>«teacher</tgF>s» left.
    <tgF>Dr «Okoro»</tgF> left.
    <tgF>«Maria» and «Ana»</tgF> left.
    <tgM>«Google»</tgM> left.
    The <tgB>«flibber»</tgB> met the «nurse».
    <tgF>«I»</tgF>'m tired.
    <tgF>«We» are tired</tgF>.
    <tgF>The tall, quiet «teacher»</tgF> left.
    <tgF>The "new" «teacher»</tgF> left.
    <tgF>The (acting) «director»</tgF> left.
    <tgF>The well-known, award-winning «flibber»</tgF> left.
    <tgF>The «teacher», who was late,</tgF> left.
    <tgF>R&D «lead»</tgF> left.
    <tgF>Hello, «teacher»!</tgF>
    <tgF>She</tgF> is tired.
    <tgF>They</tgF> are tired.`);

  it('says what kind of word was tagged', () => {
    const cases = [
      ['The <tgF>server</tgF> crashed.', 'noun', 'singular'],
      ['The <tgF>techers</tgF> use `git`.', 'noun', 'plural'],
      ['We saw <tgF>Berlin</tgF> there.', 'name', 'singular'],
      ['The <tgF>flibbers</tgF> left.', 'unlisted', 'plural'],
      ['Are <tgF>you</tgF> ready?', 'participant', 'singular'],
      ['Help <tgM>us</tgM>.', 'participant', 'plural'],
    ] as const;
    for (const [text, ...expected] of cases) {
      const { kind, number } = onlyMention(text);
      assert.deepEqual([kind, number], expected, text);
    }
  });

  it('sees a possessive ending outside the tag', () => {
    assert.equal(onlyMention("The <tgF>nurse</tgF>'s bag is here.").possessive, true);
  });

  it('leaves nothing doubtful under a tag', () => {
    assert.deepEqual(select('The package <tgF>manager</tgF> left.').doubtful, []);
  });
});
