import assert from 'node:assert/strict';
import { marks, onlyMention, select } from './support';

function doubtfulIn(text: string): string[] {
  return select(text).doubtful.map((each) => each.text);
}

describe('selector: words that no list has', () => {
  marks(`
    The «repairperson» met the «lighthousekeeper» and two «festivalgoers».
    The «cryptozoologist» met a «noncitizen», the «townsfolk» and a «cyberattacker».
    The «gate-keeper» thanked the «taxi-driver».
    The «25-year-old» drove a 12-year-old car.
    The «accused» met the «undersigned».
    The «nurse» accused the «driver».
    The pacemaker and the talisman are here.
    The filewatcher and the taskrunner are slow.`);

  it('takes the gender of a compound from its head, unless that is "man"', () => {
    assert.equal(onlyMention('The lobsterwoman left.').ownGender, 'feminine');
    assert.equal(onlyMention('The stepgrandfather left.').ownGender, 'masculine');
    assert.equal(onlyMention('The shopman left.').ownGender, undefined);
  });

  it('gives a compound its own lemma and number', () => {
    const { lemma, number } = onlyMention('The lobsterwomen left.');
    assert.deepEqual([lemma, number], ['lobsterwoman', 'plural']);
  });

  it('keeps an unknown noun or name as doubtful', () => {
    assert.deepEqual(doubtfulIn('We met the flibbo.'), ['flibbo']);
    assert.deepEqual(doubtfulIn('Zxandra left early.'), ['Zxandra']);
  });

  it('has no doubt about plain things', () => {
    assert.deepEqual(doubtfulIn('Shut the door and read the letter.'), []);
    assert.deepEqual(doubtfulIn('Read the contribution guide.'), []);
    assert.deepEqual(doubtfulIn('Open the Excalidraw Editor.'), ['Excalidraw']);
  });
});

describe('selector: manuals and notes', () => {
  marks(`
    Push it to your local.
    Each worker sends a message to its parent, and the listener is removed afterwards.
    The consumer reads messages from the queue that the producer fills.
    The «teacher» sends a message to each «parent» before the class event.
    «Children» play under the tree by the stream.
    «Patient» denies fever.
    «Mother» reports that it hurts.
    We met at King's College on Mother's Day.`);
});
