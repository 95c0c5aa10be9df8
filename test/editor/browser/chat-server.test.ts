import assert from 'node:assert/strict';
import { startMockChat, type MockChat } from '../../support/mock-chat';
import { startMockProxy, type Loopback } from '../../support/mock-hub';
import { untilText, useWorkbench, type Workbench } from './workbench';

describe('a chat server on another machine', () => {
  let mine: MockChat;
  let workspaces: MockChat;
  let proxy: Loopback;
  let bench: Workbench;

  before(async () => {
    [mine, workspaces] = [await startMockChat(), await startMockChat()];
    proxy = await startMockProxy(mine);
  });
  useWorkbench(
    () => ({
      files: {
        'day.md': 'Good day.\n',
        '.vscode/settings.json': JSON.stringify({
          genus: { chatServer: { url: workspaces.url, model: 'theirs' } },
          'genus.chatServer.url': workspaces.url,
        }),
      },
      settings: { 'genus.chatServer.url': 'http://chat.invalid' },
      env: { http_proxy: proxy.url },
    }),
    (started) => (bench = started),
  );
  after(() => Promise.all([proxy, mine, workspaces].map((each) => each.close())));

  it("gets text only after a yes, and a workspace's address gets none", async () => {
    await bench.translate('day.md');
    await bench.dialogButton('Cancel').click();
    await untilText(bench.preview.locator('.notice'), /nothing was sent/);
    assert.equal(mine.questions.length, 0);
    await bench.preview.getByRole('button', { name: 'Try again' }).click();
    await bench.dialogButton('Send').click();
    await untilText(bench.target(1), /^Bună ziua/);
    assert.deepEqual([mine.questions[0]?.model, workspaces.requests], ['tiny', []]);
  });
});
