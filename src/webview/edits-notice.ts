import type { PreviewState } from '../protocol/preview';
import { button, element, setText } from './dom';
import type { Send } from './messages';

const KEPT = 'The editor keeps new edits until they can be saved.';
const NO_FILE = 'This document has no file yet. Save it, and its edits are stored beside it.';

/** The line that says when edits are not in their file. */
export class EditsNotice {
  readonly root: HTMLElement;
  private readonly text = element('p', { class: 'problem', role: 'alert' });
  private readonly retry: HTMLButtonElement;

  constructor(send: Send) {
    this.retry = button({}, () => send({ type: 'saveAgain' }), 'Try again');
    this.root = element('section', { class: 'unsaved', hidden: '' }, this.text, this.retry);
  }

  show({ editsProblem, isUnsaved }: PreviewState): void {
    this.root.hidden = !editsProblem && !isUnsaved;
    this.retry.hidden = !editsProblem;
    setText(this.text, editsProblem ? `${editsProblem} ${KEPT}` : isUnsaved ? NO_FILE : '');
  }
}
