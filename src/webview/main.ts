import { afterAnyClick } from './after-click';
import { listenToInput } from './editing/input';
import { FilesNotice } from './files-notice';
import { FilterBar } from './filter-bar';
import { Footer } from './footer';
import { listenToKeys } from './keyboard';
import type { FromPage, SavedPage, Send, ToPage } from './messages';
import { Navigation } from './navigation';
import { Notice } from './notice';
import { SentenceGrid } from './sentence-grid';
import { Toolbar } from './toolbar';
import { VoiceQuestion } from './voice-question';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): SavedPage | undefined;
  setState(state: SavedPage): void;
};

const host = acquireVsCodeApi();
const send: Send = (message) => host.postMessage(message);
const restored = host.getState() ?? {};
let saved = restored;
let lastView = '';

const notice = new Notice(send);
const question = new VoiceQuestion(send);
const filesNotice = new FilesNotice(send);
const grid = new SentenceGrid({ send, onView: viewChanged, onRows: rowsChanged });
const navigation = new Navigation(grid, send);
const footer = new Footer(grid.editor);
const filters = new FilterBar({
  filter(filter, search) {
    save({ filter });
    grid.filter(filter, search);
  },
  leave: () => navigation.focusRow(),
});
const toolbar = new Toolbar({
  send,
  nextFlagged: () => navigation.moveToFlagged(1),
  toggleLink: () => save({ unlinked: !saved.unlinked }),
});

function save(change: SavedPage): void {
  saved = { ...saved, ...change };
  host.setState(saved);
  toolbar.showLinked(!saved.unlinked);
}

function viewChanged(first: string, last: string, scrolledByUser: boolean): void {
  if (first !== saved.topRow || grid.current !== saved.currentRow) {
    save({ topRow: first, currentRow: grid.current });
  }
  const view = JSON.stringify([first, last]);
  if (view === lastView) return;
  lastView = view;
  send({ type: 'visible', first, last, scrollEditor: scrolledByUser && !saved.unlinked });
}

function rowsChanged(): void {
  toolbar.showFlagged(grid.store.count('flagged'));
  filters.show(grid.store, grid.list.ids.length);
  footer.show(grid.currentRow);
}

function update(message: Extract<ToPage, { type: 'update' }>): void {
  const wasEmpty = grid.store.count('all') === 0;
  notice.showState(message.state);
  question.show(message.state);
  filesNotice.show(message.state);
  toolbar.show(message.state);
  grid.apply(message, message.state.language);
  document.body.dataset.phase = message.state.phase;
  if (!wasEmpty) return;
  const top =
    grid.list.indexOf(restored.topRow) === undefined ? message.editorTop : restored.topRow;
  grid.list.scrollToTop(top);
  grid.select(restored.currentRow ?? top, { reveal: false });
  if (document.hasFocus()) navigation.focusRow();
}

function receive(message: ToPage): void {
  switch (message.type) {
    case 'document':
      return save({ uri: message.uri });
    case 'update':
      return update(message);
    case 'taken':
      return grid.noteTaken(message.revisions);
    case 'models':
      return notice.showOffers(message.offers);
    case 'variants':
      return grid.showVariants(message);
    case 'scrollTo':
      return saved.unlinked ? undefined : grid.list.scrollToTop(message.row);
    case 'cursorAt':
      return grid.select(message.row, { reveal: !saved.unlinked });
  }
}

document.body.append(toolbar.root, notice.root, filesNotice.root, question.root);
document.body.append(filters.root, filters.nothing, grid.root, footer.root);
filters.choose(restored.filter ?? 'all');
listenToKeys(grid, navigation, () => filters.startSearch());
listenToInput(grid.root, grid.editor);
const deliver = afterAnyClick(receive);
window.addEventListener('message', (event: MessageEvent<ToPage>) => deliver(event.data));
send({ type: 'ready' });
