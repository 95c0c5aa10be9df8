import assert from 'node:assert/strict';
import { linkSync, mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import iconv from 'iconv-lite';
import { itOnLinux, useWorkspace } from './workspace';

const AUNT = 'My aunt sings.\n';
const MARKED = 'My <tgF>aunt</tgF> sings.\n';

describe('genus: usage and files', function () {
  this.timeout(60_000);
  const at = useWorkspace();

  async function assertRefused(words: string, message: RegExp, input?: Buffer): Promise<void> {
    const { status, stdout, stderr } = await at.genus(words, input);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
    assert.deepEqual([status, stdout], [2, '']);
  }

  it('prints its help and its version', async () => {
    const [help, version] = await Promise.all([at.genus('--help'), at.genus('--version')]);
    assert.match(help.stdout, /mark[^]*translate[^]*models[^]*doctor/);
    assert.match(version.stdout, /^\d+\.\d+\.\d+\n$/);
    assert.deepEqual([help.status, version.status], [0, 0]);
  });

  const misuses: [string, RegExp][] = [
    ['', /Usage/],
    ['transalte -', /Did you mean translate/],
    ['mark', /missing required argument/],
    ['mark a.txt b.txt', /too many arguments/],
    ['mark - --format pdf', /text, markdown/],
    ['translate - --beam 1.5', /whole number from 1 to 16/],
    ['translate - --device tpu', /auto, cpu, gpu/],
    ['translate - --to fr', /cannot translate into "fr"/],
    ['translate - --model huge', /Unknown model "huge"/],
    ['translate - --model classifier', /does not translate/],
    ['translate nowhere.txt', /nowhere.txt: there is no such file/],
    ['mark .', /folder, not a file/],
    ['mark - -o .', /folder, not a file/],
    ['translate - -o nowhere/out.txt', /there is no folder nowhere/],
  ];
  for (const [words, message] of misuses) {
    it(`refuses "genus ${words}" with status 2`, () => assertRefused(words, message));
  }

  it('refuses an unknown extension until a format is named', async () => {
    at.write('notes.xyz', AUNT);
    await assertRefused('mark notes.xyz', /no \.xyz files.*--format text/);
    assert.equal((await at.genus('mark notes.xyz --format text')).stdout, MARKED);
  });

  it('refuses binary data, and input over the limit', async () => {
    await assertRefused('mark -', /binary data/, Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 8, 0xff]));
    await assertRefused('mark -', /limit of 50 MB/, Buffer.alloc(53e6, 'a'));
    at.write('big.txt', '');
    truncateSync(at.path('big.txt'), 53e6);
    await assertRefused('translate big.txt', /limit of 50 MB/);
  });

  it('refuses deep nesting before it looks for a model', async () => {
    at.write('deep.md', `${'> '.repeat(300)}Hello.`);
    await assertRefused('translate deep.md', /deep.md: .*limit of 200/);
  });

  it('never overwrites a file that it reads, under any name', async () => {
    at.write('a.txt', AUNT);
    at.write('a.txt.genus.json', '');
    mkdirSync(at.path('sub'));
    symlinkSync('a.txt', at.path('soft.txt'));
    linkSync(at.path('a.txt'), at.path('hard.txt'));
    for (const name of ['sub/../a.txt', 'soft.txt', 'hard.txt', 'a.txt.genus.json']) {
      await assertRefused(`mark a.txt -o ${name}`, /file that this command reads/);
    }
    assert.equal(at.read('a.txt').toString(), AUNT);
  });

  itOnLinux('sees the input behind a redirection', async () => {
    at.write('a.txt', AUNT);
    assert.equal((await at.bash('genus mark - -o a.txt < a.txt')).status, 2);
    assert.equal((await at.bash('genus mark a.txt >> a.txt')).status, 2);
    assert.equal(at.read('a.txt').toString(), AUNT);
  });

  it('leaves an earlier output as it was when it fails', async () => {
    at.write('out.txt', 'earlier');
    assert.equal((await at.genus('translate - -o out.txt', AUNT)).status, 3);
    assert.equal(at.read('out.txt').toString(), 'earlier');
    assert.deepEqual(at.files(), ['out.txt']);
  });

  itOnLinux('reads from a pipe and writes into one', async () => {
    const line =
      'mkfifo out; cat out & genus mark <(echo My aunt sings.) -o out; wait; test -p out';
    const { status, stdout } = await at.bash(line);
    assert.deepEqual([status, stdout], [0, MARKED]);
  });

  itOnLinux('ends quietly when its reader leaves', async () => {
    at.write('long.txt', `${AUNT}${'\n'.repeat(300_000)}`);
    const { status, stdout, stderr } = await at.bash('genus mark long.txt | head -1');
    assert.deepEqual([status, stdout, stderr], [0, MARKED, '']);
  });

  for (const [encoding, addBOM] of [
    ['utf-8', true],
    ['utf-16le', true],
    ['windows-1252', false],
  ] as const) {
    it(`keeps ${encoding} and CRLF, in a file and on standard output`, async () => {
      const save = (aunt: string) =>
        iconv.encode(`My ${aunt} said “hello” in the café.\r\n\r\nIt’s late.\r\n`, encoding, {
          addBOM,
        });
      at.write('a.txt', save('aunt'));
      await at.genus('mark a.txt -o out.txt');
      assert.deepEqual(at.read('out.txt'), save('<tgF>aunt</tgF>'));
      const copied = await at.genus('translate - --model copy', at.read('out.txt'));
      assert.deepEqual(copied.bytes, save('aunt'));
    });
  }

  it('gives nothing for nothing', async () => {
    for (const words of ['mark -', 'mark - --lines --json', 'translate - --model copy']) {
      const { status, stdout, stderr } = await at.genus(words);
      assert.deepEqual([status, stdout, stderr], [0, '', '']);
    }
  });
});
