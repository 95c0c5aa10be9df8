import assert from 'node:assert/strict';
import { AllowChatServer } from '../../src/protocol/engines';
import { GetDevice } from '../../src/protocol/messages';
import { ExportTranslation } from '../../src/protocol/preview';
import { useMockChat } from '../support/mock-chat';
import { startMockProxy, type Loopback } from '../support/mock-hub';
import { useClient } from './client';

describe('server: engines', function () {
  this.timeout(60_000);
  const client = useClient();
  const chat = useMockChat();
  const environment = process.env;
  let proxy: Loopback;
  // Whatever is meant for another machine ends at the mock.
  beforeEach(async () => {
    proxy = await startMockProxy(chat);
    process.env = { ...environment, http_proxy: proxy.url, no_proxy: '' };
  });
  afterEach(() => {
    process.env = environment;
    return proxy.close();
  });

  async function translate(settings: object): Promise<string> {
    await client().configure(settings);
    const { uri } = await client().open('Good day.');
    const { bytes } = await client().connection.sendRequest(ExportTranslation, { uri });
    return Buffer.from(bytes, 'base64').toString();
  }

  it('translates with a chat server in place of the model, and says so', async () => {
    assert.equal(await translate({ chatServer: { url: chat.url, model: 'large' } }), 'Bună ziua.');
    assert.deepEqual([chat.questions[0]?.model, client().models.engines], ['large', []]);
    const { reason } = await client().connection.sendRequest(GetDevice, null);
    assert.match(reason, /on this machine, and runs large/);
  });

  it('takes no address from genus.model, which a workspace can set', async () => {
    await assert.rejects(translate({ model: chat.url }), /genus\.model takes no address/);
    assert.deepEqual(chat.requests, []);
  });

  it('sends nothing off this machine until the user agrees', async () => {
    const settings = { chatServer: { url: 'http://chat.invalid:8080/v1' } };
    await assert.rejects(translate(settings), /nothing was sent/, 'a client that cannot ask');
    const answers = [false, true];
    client().connection.onRequest(AllowChatServer, ({ origin }) => {
      return origin === 'http://chat.invalid:8080' && (answers.shift() ?? false);
    });
    await assert.rejects(translate(settings), /nothing was sent/);
    assert.deepEqual(proxy.requests, []);
    assert.equal(await translate(settings), 'Bună ziua.');
  });

  it('says how to get a Hindi engine, and uses one once it is installed', async () => {
    const { store, installed, engines } = client().models;
    const { status } = store;
    store.status = async (name) => ({
      ...(await status(name)),
      languages: [name === 'opus' ? 'hi' : 'ro'],
    });
    store.list = () => Promise.all(['t5-base', 'opus'].map((name) => store.status(name)));
    await assert.rejects(
      translate({ targetLanguage: 'hi' }),
      /t5-base translates into Romanian, not Hindi.*download opus.*genus\.chatServer\.url/,
    );
    installed.add('opus');
    await translate({ targetLanguage: 'hi' });
    assert.deepEqual(
      engines.map(({ model, settings }) => [model, settings.target?.code]),
      [['opus', 'hi']],
    );
  });
});
