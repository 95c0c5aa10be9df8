import assert from 'node:assert/strict';
import { marks, onlyMention, select } from './support';

describe('selector: names', () => {
  describe('finds people', () => {
    marks(`
      «Ștefan» and «Ana-Maria» visited «Priya Sharma».
      «J. K. Rowling» admires «Ludwig van Beethoven».
      Dr. «Smith» and Ms «Zhelnik» met Sir «Elton John» and Aunt «Mary».
      We heard «Martin Luther King Jr.» speak.
      «Professor» «Okoro» thanked our «coach» «Zanele».
      The «surgeon» Dr «Pop» arrived.
      Madam «President», thank you.
      Dear «Sir» or «Madam», thank you.
      «Zhelnik» said no.
      «Zhelnik», a «nurse», came late.
      "No," snapped «Zhelnik».
      We met «Jane Zhelnik» and then wrote about «Zhelnik».
      It was a gift for «Maria» and «Zhelnik».
      This was shown by «Zhelnik» et al. and others («Weiss», 2013).
      The «baker» hired «Jane Baker».
      «Jane Hall» looked at «Maria».
      «O'Brien»’s «wife» is here.
      «MARIA POPESCU» WINS THE RACE
      «Maria Popescu» Wins The Race
      «maria» told «john» the news`);
  });

  describe('tells names from the words they look like', () => {
    marks(`
      Will you come?
      Will «Maria» come?
      Will throw an error.
      «Will Smith» came.
      «Will» said no.
      Ask «Will».
      Mark the box.
      «Mark» left early.
      Bill the account.
      «Rose» is a «nurse».
      Thank you, «Grace».
      May I come in May?
      «May» said that it opens in May.
      Don't miss the train.
      Open the Master Page in MS Word.
      General Settings`);
  });

  describe('takes no verb for a name where capitals say nothing', () => {
    marks(`
      THE «TEACHER» SAID SHE WAS TIRED.
      THE «TEACHER» SAID «MARIA» WAS ILL.
      The «Teacher» Said She Was Tired.
      THE «NURSE» ROSE AND LEFT.
      THE «DOCTOR» MAY SUE THE «CONTRACTOR».
      «Nurses» Hope «Maria» Returns
      MY «FRIEND» «MARK» LEFT EARLY.
      AUNT «ROSE» IS HERE.
      «GOVERNOR» «MAY» RESIGNS`);
  });

  describe('finds names in capitals, and names that spell English words', () => {
    marks(`
      «JOHN»: Where is it?
      It was signed by «Ann SMITH».
      We met «President» «Xi Jinping» and «Jean-Marie Le Pen».
      «Wang Fang» is a «teacher».
      We met «Hiroshi», «Zhelnik», «Aisha» and «Mehmet».`);
  });

  describe('finds whoever is spoken to, or of, in dialogue', () => {
    marks(`
      I am not well, «Florence».
      Thanks, «Zhelnik»!
      It was hard on poor «Florence».
      You and «Florence» will keep it.
      Yesterday «Zhelnik» and I left.
      I saw Rome, Florence.
      I love the old town, Zhelnik.`);
  });

  describe('leaves places, firms and products alone', () => {
    marks(`
      Google said that Victoria Station is closed.
      Jordan borders Israel.
      «Jordan» is a «teacher».
      We flew from San Diego to Washington D.C. on Monday.
      Charlotte is a big city.
      New York is far from Florence.
      General Motors and Morgan Stanley grew.
      Hunter College is on King Street.
      The Christian faith spread along Roman roads.
      Jenkins runs the build, and Ada compiles it.`);
  });

  it('takes a gender from a first name of any origin, with or without accents', () => {
    const names = {
      feminine: 'Ioana Mădălina Madalina Priya Fatima Yuko',
      masculine: 'Ștefan Ştefan Mircea Rahul Omar',
    };
    for (const [gender, list] of Object.entries(names)) {
      for (const name of list.split(' '))
        assert.equal(onlyMention(`${name} smiled.`).ownGender, gender, name);
    }
  });

  it('takes no gender from a unisex name', () => {
    for (const name of 'Alex Sam Andrea Jean Robin Kim Taylor Jordan Kiran'.split(' ')) {
      assert.equal(onlyMention(`${name} smiled.`).ownGender, undefined, name);
    }
  });

  it('takes no gender from a surname that is also a first name', () => {
    assert.equal(onlyMention('Dr Thomas smiled.').ownGender, undefined);
    const genders = select('Mary Thomas came. Then Thomas left.').mentions.map(
      (each) => each.ownGender,
    );
    assert.deepEqual(genders, ['feminine', undefined]);
  });

  it('gives the title, which overrules the first name', () => {
    const { title, ownGender } = onlyMention('Mrs. John Smith left.');
    assert.deepEqual(title, { start: 0, end: 4, gender: 'feminine' });
    assert.equal(ownGender, undefined);
    assert.deepEqual(onlyMention('Dr Okoro left.').title, { start: 0, end: 2 });
  });

  it('keeps an unknown name as doubtful, but not a known place', () => {
    const { mentions, doubtful } = select('A parcel came from Zhelnik via Berlin.');
    assert.deepEqual(mentions, []);
    assert.deepEqual(
      doubtful.map(({ text, kind }) => [text, kind]),
      [['Zhelnik', 'name']],
    );
  });
});
