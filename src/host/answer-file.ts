import { InputError } from '../core/errors';
import { readAnswers, type Answer } from '../core/people/questions';
import { decodeText, readWith } from './text-file';

const WORKBOOK = /\.(?:xls[xmb]?|ods|numbers)$/i;

/** Throws `InputError`, with the path in its message. */
export function readAnswerFile(path: string): Promise<Answer[]> {
  return readWith(path, (bytes) => {
    if (WORKBOOK.test(path)) throw new InputError('it is a workbook. Save it as CSV first.');
    return readAnswers(decodeText(bytes).content);
  });
}
