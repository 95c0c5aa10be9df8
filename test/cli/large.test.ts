import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { node } from '../../scripts/support/programs';
import { resultOf, useWorkspace } from './workspace';

describe('genus with a source that is large for its heap', () => {
  const at = useWorkspace();
  // Comments are quick to read, but each line counts towards the estimate.
  const LARGE = `${'# a note\n'.repeat(150_000)}msgid "It rains."\nmsgstr ""\n`;
  const run = (flag: string, words: string, input?: string) =>
    resultOf(at.launch(node(flag, at.cli, ...`${words} --model copy --raw`.split(' ')), input));
  /** Stands for Node's own limit, which Genus may raise. */
  const SMALL_HEAP = '--max-heap-size=200';
  const writeFolder = () => {
    mkdirSync(at.path('in'));
    at.write('in/a.po', LARGE);
    at.write('in/b.txt', 'It snows.');
  };

  it('starts again with more, and hands standard input on', async () => {
    const { status, stdout } = await run(SMALL_HEAP, 'translate - --format po', LARGE);
    assert.equal(status, 0);
    assert.equal(stdout.match(/^# a note$/gm)?.length, 150_000);
  });

  it('starts again with more for a folder', async () => {
    writeFolder();
    const { status, stderr } = await run(SMALL_HEAP, 'translate in');
    assert.equal(status, 0);
    assert.match(stderr, /^2 files translated/m);
  });

  it('keeps the limit that the user has set, names the file, and goes on', async () => {
    writeFolder();
    const { status, stderr } = await run('--max-old-space-size=200', 'translate in');
    assert.equal(status, 2);
    assert.match(stderr, /a\.po: The file is too large: at 1 MB it needs .* 300 MB.*NODE_OPTIONS/);
    assert.equal(at.read('in.ro/b.txt').toString(), 'It snows.');
  });
});
