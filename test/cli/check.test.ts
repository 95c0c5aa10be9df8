import assert from 'node:assert/strict';
import { useWorkspace } from './workspace';

describe('genus check', () => {
  const at = useWorkspace();
  const SOURCE = 'It rains.\nThe <tgF>teacher</tgF> is tired.\n';

  it('lists the problems with their places, and exits with 1', async () => {
    at.write('a.txt', SOURCE);
    at.write('a.ro.txt', 'Plouă.\nProfesorul este obosit.\n');
    const { status, stdout } = await at.genus('check a.txt a.ro.txt');
    assert.equal(status, 1);
    assert.match(stdout, /^a\.ro\.txt:2:1: error: “Profesorul” is masculine, but .*tagged.*\n$/);
  });

  it('prints the translation mended, as it was saved, and then passes', async () => {
    const saved = (text: string) => Buffer.from(`\uFEFFPlouă.\r\n${text}\r\n`, 'utf16le');
    at.write('a.txt', SOURCE);
    at.write('b.txt', saved('Profesorul este obosit.'));
    assert.equal((await at.genus('check a.txt b.txt --fix -o c.txt')).status, 1);
    assert.deepEqual(at.read('c.txt'), saved('Profesoara este obosită.'));
    const { status, stdout } = await at.genus('check a.txt c.txt');
    assert.deepEqual([status, stdout], [0, '']);
  });

  it('gives one JSON line for each pair of lines', async () => {
    at.write('a.eng', 'I am tired.\n\nIt rains.\n');
    const { stdout } = await at.genus(
      'check a.eng - --lines --json --speaker feminine',
      'Sunt obosit.\n\nPlouă.\n',
    );
    const lines = stdout
      .trimEnd()
      .split('\n')
      .map(
        (line) => JSON.parse(line) as { problems: { start: number; end: number }[]; fixed: string },
      );
    assert.deepEqual(
      lines.map(({ problems, fixed }) => [problems.map(({ start, end }) => [start, end]), fixed]),
      [
        [[[5, 11]], 'Sunt obosită.'],
        [[], ''],
        [[], 'Plouă.'],
      ],
    );
  });

  it('reads a bilingual file by itself', async () => {
    const entry = (target: string) => `msgid "My aunt is here."\nmsgstr "${target} este aici."\n`;
    at.write('ro.po', entry('Unchiul meu'));
    assert.equal((await at.genus('check ro.po --fix')).stdout, entry('Mătușa mea'));
  });

  it('prints its errors and notes in the order of the file', async () => {
    const wrong = (place: string) =>
      `msgid "My aunt is ${place}."\nmsgstr "Unchiul meu este aici."\n\n`;
    at.write('ro.po', `${wrong('here')}msgid "It rains."\nmsgstr ""\n\n${wrong('in')}`);
    const { stderr } = await at.genus('check ro.po --fix');
    assert.match(stderr, /^ro\.po:2:\d+: error.*\nro\.po:4:\d+: note.*\nro\.po:8:\d+: error/);
  });

  it('says how many units it checked, and how many it could not', async () => {
    const units = [
      ['It rains. It is cold.', 'Plouă. E frig.'],
      ['OK', 'OK'],
      ['Save', ''],
      ['It is late. Go home.', ''],
    ];
    at.write('ro.po', units.map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n\n`).join(''));
    const { status, stdout, stderr } = await at.genus('check ro.po');
    assert.deepEqual([status, stdout], [0, '']);
    assert.match(
      stderr,
      /^No problem found\. 1 of 4 units checked; 2 have no tr.*; 1 is the same/m,
    );
    const json = JSON.parse((await at.genus('check ro.po --json')).stdout) as { units: unknown };
    assert.deepEqual(json.units, { checked: 1, untranslated: 2, unchanged: 1 });
  });

  it('does not pass a file with no translation, and warns of one that is all English', async () => {
    at.write('ro.po', 'msgid "It rains."\nmsgstr ""\n');
    const empty = await at.genus('check ro.po');
    assert.deepEqual([empty.status, empty.stdout], [2, '']);
    assert.match(empty.stderr, /nothing to check in ro\.po\. 0 of 1 unit checked; 1 has no tr/);
    at.write('a.txt', 'It rains.');
    const copy = await at.genus('check a.txt - --json', 'It rains.');
    assert.equal(copy.status, 0);
    assert.match(
      copy.stderr,
      /^warning: There is nothing to check .* 1 is the same as the English/,
    );
  });

  it('refuses a lone source, and files with unequal lines', async () => {
    at.write('a.txt', SOURCE);
    const lone = await at.genus('check a.txt');
    assert.deepEqual([lone.status, lone.stdout], [2, '']);
    assert.match(lone.stderr, /holds no translation/);
    const unequal = await at.genus('check a.txt - --lines', 'Plouă.\n');
    assert.deepEqual([unequal.status, unequal.stdout], [2, '']);
    assert.match(unequal.stderr, /a\.txt has 2 lines and <stdin> has 1/);
  });
});

describe('genus regender', () => {
  const at = useWorkspace();

  it('sets the speaker and the addressee apart', async () => {
    const { status, stdout } = await at.genus(
      'regender - --lang ro --lines --speaker feminine --addressee masculine',
      'Sunt obosit.\r\n\r\nEști pregătită?\r\n',
    );
    assert.deepEqual([status, stdout], [0, 'Sunt obosită.\r\n\r\nEști pregătit?\r\n']);
  });

  it('needs a language', async () => {
    assert.equal((await at.genus('regender - --speaker feminine', 'Sunt obosit.')).status, 2);
  });
});
