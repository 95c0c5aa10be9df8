import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { sortForMemory } from '../../../src/core/memory/reusable';
import { addToTmx, emptyTmx } from '../../../src/core/memory/write-tmx';
import { plainRichText } from '../../../src/core/text/rich-text';
import { addToMemory, readMemoryFile } from '../../../src/host/memory-file';
import { romanian } from '../../support/translate';
import { recalled, settleWith, tmx, tu, type Options } from './support';

/** Pairs the sentences of a text with those of its translation. */
function pairsOf(source: string, translation: string, options?: Options) {
  const targets = settleWith([], translation, options).settled;
  return settleWith([], source, options).settled.map(({ job }, at) => ({
    job,
    target: targets[at]?.job.source,
  }));
}

const exported = (pairs: Parameters<typeof addToTmx>[1]) =>
  addToTmx(emptyTmx('1'), pairs, { language: 'ro', now: new Date(0) }).content;

describe('a memory that Genus writes', () => {
  it('has codes that other tools can pair, and no tags', () => {
    const pairs = pairsOf(
      'The <tgF>nurse</tgF> opens {file} & *waits*.',
      'Asistenta *așteaptă* & deschide {file}.',
    );
    const content = exported(pairs);
    assert.match(
      content,
      /<seg>The nurse opens <ph x="1">\{file\}<\/ph> &amp; <bpt i="\d+" x="2" type="italic"\/>waits<ept/,
    );
    assert.match(content, /"ro-RO"><seg>Asistenta <bpt i="\d+" x="2"/);
    const typed = pairs.map(({ job }) => ({ job, target: plainRichText('<tgF>Asistenta</tgF>.') }));
    assert.doesNotMatch(content + exported(typed), /tgF/);
  });

  it('knows whom a translation was made for, also where its words hide it', () => {
    const memory = exported(pairsOf('<tgF>Alex</tgF> is back.', 'Bine ai revenit, scumpo.'));
    assert.equal(recalled(memory, '<tgF>Alex</tgF> is back.'), 'Bine ai revenit, scumpo.');
    assert.equal(recalled(memory, '<tgM>Alex</tgM> is back.'), 'Alex is back.');
  });

  it('takes its locales from the units of a memory, and not from their text', () => {
    const memory = tmx(`<!-- lang="ro-MD" -->`, tu('Set lang="en-AU".', 'Pune.'));
    const { content } = addToTmx(memory, pairsOf('Go.', 'Du-te.'), {
      language: 'ro',
      now: new Date(),
    });
    assert.match(content, /"en-US"><seg>Go[^]*"ro-RO"><seg>Du-te/);
  });

  it('keeps plural forms apart', () => {
    const source = '{"n_one": "{{count}} day", "n_other": "{{count}} days"}';
    const wordsFor = (count = 0) => (count === 1 ? 'zi' : count < 20 ? 'zile' : 'de zile');
    const pairs = settleWith([], source, { format: 'json' }).settled.map(({ job }) => {
      const text = job.source.text.replace(/days?/, wordsFor(job.source.atoms[0]?.count));
      return { job, target: { ...job.source, text } };
    });
    assert.deepEqual(JSON.parse(recalled(exported(pairs), source, { format: 'json' })), {
      n_one: '{{count}} zi',
      n_few: '{{count}} zile',
      n_other: '{{count}} de zile',
    });
  });

  it('gives back every translation, whatever the order of its markup', () => {
    const parts = [
      'red',
      '*tall*',
      '**wide open**',
      '`a<b`',
      '{name}',
      '%s',
      '[far](u)',
      '&',
      '😀',
      'x > y',
    ];
    const orders = fc
      .shuffledSubarray(parts)
      .chain((some) =>
        fc.tuple(fc.constant(some), fc.shuffledSubarray(some, { minLength: some.length })),
      );
    const property = fc.property(orders, ([some, reordered]) => {
      const [source, target] = [
        ['See', ...some, 'now.'].join(' '),
        ['Vezi', ...reordered, 'acum.'].join(' '),
      ];
      assert.equal(recalled(exported(pairsOf(source, target)), source), target);
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

describe('what goes into a memory', () => {
  it('is no finished target that the check rejects', () => {
    const entries = [
      ['The teacher said that she was tired.', 'Profesorul a spus că era obosit.'],
      ['The nurse is tired.', 'Asistenta este obosit.'],
      ['The cook said that she was tired.', 'Bucătăreasa a spus că era obosită.'],
    ].map(([source, target]) => `msgid "${source}"\nmsgstr "${target}"\n`);
    const { document, analysis, settled } = settleWith([], entries.join('\n'), { format: 'po' });
    const file = { source: document, analysis, language: romanian };
    const { reusable, faultyTargets } = sortForMemory(settled, file);
    assert.deepEqual([reusable.map(({ segment }) => segment), faultyTargets], [[2], 2]);
  });
});

describe('a memory file', () => {
  let path: string;
  beforeEach(() => (path = join(mkdtempSync(join(tmpdir(), 'genus-memory-')), 'client.tmx')));
  afterEach(() => rmSync(join(path, '..'), { recursive: true }));
  const pairs = () => pairsOf('It is late.', 'Și e târziu.');

  it('is created, and gets no pair twice', async () => {
    assert.equal(await addToMemory(path, [...pairs(), ...pairs()], 'ro'), 1);
    assert.equal(await addToMemory(path, pairs(), 'ro'), 0);
  });

  it('loses nothing when several add to it at once', async () => {
    const numbers = [1, 2, 3, 4, 5];
    await Promise.all(numbers.map((n) => addToMemory(path, pairsOf(`Go ${n}.`, `Du ${n}.`), 'ro')));
    assert.equal((await readMemoryFile(path, 'ro')).length, numbers.length);
  });

  const encodings = {
    utf16le: '\uFEFF',
    latin1: '<?xml version="1.0" encoding="ISO-8859-1"?>\r\n',
  };
  for (const [encoding, start] of Object.entries(encodings)) {
    it(`keeps all that it had in ${encoding}`, async () => {
      const before = start + tmx(tu('Café.', 'Cafea.')).replace('ro-RO', 'RO');
      writeFileSync(path, before, encoding as BufferEncoding);
      await addToMemory(path, pairs(), 'ro');
      const after = readFileSync(path, encoding as BufferEncoding);
      assert.equal(after.replace(/\s+<tu creationdate[^]*?"RO"[^]*?<\/tu>/, ''), before);
      const targets = (await readMemoryFile(path, 'ro')).map(({ target }) => target.text);
      assert.deepEqual(targets, ['Cafea.', 'Și e târziu.']);
    });
  }

  it('is refused with its line, and left alone, if it is damaged or no TMX', async () => {
    for (const [content, cause] of [
      ['<tmx>\n<body>\n<tu></body></tmx>', /client\.tmx: Line 3/],
      ['<xliff/>', /not a TMX memory/],
    ] as const) {
      writeFileSync(path, content);
      await assert.rejects(addToMemory(path, pairs(), 'ro'), cause);
      assert.equal(readFileSync(path, 'utf8'), content);
    }
  });
});
