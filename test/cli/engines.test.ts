import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { filesOf, RANDOM_MARIAN, TOY_MARIAN } from '../support/marian';
import { useMockChat } from '../support/mock-chat';
import { startMockProxy, type Loopback } from '../support/mock-hub';
import { itOnLinux, useWorkspace } from './workspace';

describe('genus with other engines', function () {
  this.timeout(120_000);
  const at = useWorkspace();
  const chat = useMockChat();
  let proxy: Loopback;
  // Whatever is meant for another machine ends at the mock.
  beforeEach(async () => (at.env.http_proxy = (proxy = await startMockProxy(chat)).url));
  afterEach(() => proxy.close());
  const translate = (flags: string, text = 'Good day.') =>
    at.genus(`translate - --no-classifier ${flags}`, text);

  it('says how to get a Hindi engine, and uses one once it is installed', async () => {
    const { status, stdout, stderr } = await translate('--to hi');
    assert.match(stderr, /not Hindi.*genus models install Xenova\/opus-mt-en-hi.*chat server/);
    assert.deepEqual([status, stdout, at.hub.requests], [2, '', []]);
    Object.assign(at.hub.files, filesOf(RANDOM_MARIAN));
    await at.genus('models install acme/hindi');
    assert.match((await at.genus('models list')).stdout, /^acme\/hindi +installed .* hi /m);
    assert.equal((await translate('--to hi --device cpu --raw')).status, 0);
    const named = await translate('--to hi --model t5-base');
    assert.match(named.stderr, /translates into Romanian, not Hindi.*--model acme\/hindi/);
  });

  it('translates with a Marian in a folder, into its own language only', async () => {
    cpSync(TOY_MARIAN, at.path('toy'), { recursive: true });
    const { stdout } = await translate('--model toy', 'The <tgF>teacher</tgF> is tired.');
    assert.equal(stdout, 'Profesoara este obosită.');
    const { status, stderr } = await translate('--model toy --to hi');
    assert.match(stderr, /toy translates into Romanian, not Hindi/);
    assert.equal(status, 2);
  });

  it('translates with a chat server, and has the doctor try it', async () => {
    chat.answer = () => 'मैं थका हूँ।';
    const flags = `--model ${chat.url} --chat-model large --to hi`;
    const { stdout } = await translate(`${flags} --speaker feminine`, 'I am tired.');
    assert.equal(stdout, 'मैं थकी हूँ।');
    assert.match(chat.questions.at(-1)?.notes ?? '', /The speaker \("I"\) is female/);
    assert.match((await at.genus(`doctor ${flags}`)).stdout, /chat server\n.*runs large[^]*-> मैं/);
  });

  it('exits with 3 and writes nothing when the server fails', async () => {
    chat.faults.push(() => undefined);
    const { status, stderr } = await translate(`--model ${chat.url} --chat-timeout 0.5 -o out.txt`);
    assert.match(stderr, /^error: The chat server .* wrote nothing for 0.5 s/);
    assert.deepEqual([status, at.files()], [3, []]);
  });

  it('sends text to another machine only with --allow-remote', async () => {
    const { status, stderr } = await translate('--model http://chat.invalid');
    assert.match(stderr, /chat\.invalid is not this machine.*--allow-remote/);
    assert.deepEqual([status, proxy.requests], [2, []]);
    assert.equal(
      (await translate('--model http://chat.invalid --allow-remote')).stdout,
      'Bună ziua.',
    );
  });

  itOnLinux('or after a yes on a terminal', async () => {
    at.write('a.txt', 'Good day.');
    const line = 'genus translate a.txt --no-classifier --model http://chat.invalid';
    assert.deepEqual([(await at.onTerminal(line, '\n')).status, proxy.requests], [2, []]);
    assert.match((await at.onTerminal(line, 'y\n')).stdout, /Send it\? \[y\/N\][^]*Bună ziua/);
  });
});
