import type { PreviewState } from '../protocol/preview';
import { button, element, setText } from './dom';
import type { Send } from './messages';

const KEPT = 'The editor keeps new edits until they can be saved.';
const NO_FILE = 'This document has no file yet. Save it, and its edits are stored beside it.';

/** The line that says when edits are not in their file, or another file is not in use. */
export class FilesNotice {
  readonly root: HTMLElement;
  private readonly text = element('p', { class: 'problem', role: 'alert' });
  private readonly retry: HTMLButtonElement;

  constructor(send: Send) {
    this.retry = button({}, () => send({ type: 'saveAgain' }), 'Try again');
    this.root = element('section', { class: 'unsaved', hidden: '' }, this.text, this.retry);
  }

  show({ editsProblem, isUnsaved, notices = [] }: PreviewState): void {
    const lines = [editsProblem && `${editsProblem} ${KEPT}`, isUnsaved && NO_FILE, ...notices];
    this.root.hidden = !lines.some(Boolean);
    this.retry.hidden = !editsProblem;
    setText(this.text, lines.filter(Boolean).join('\n'));
  }
}
