import { InputError } from '../core/errors';
import { readTbx } from '../core/glossary/tbx';
import type { Role, Term } from '../core/glossary/term';
import { readRoles, readTermTable } from '../core/glossary/term-table';
import { decodeText, readWith } from './text-file';

const ZIP = 'PK\x03\x04';

/** TBX or a table, whatever its extension. Throws `InputError`, with the path in its message. */
export function readGlossaryFile(path: string, language: string): Promise<Term[]> {
  return readWith(path, (bytes) => {
    const content = textOf(bytes);
    const isXml = /^\s*<(?:[?!]|\w[^<>]*>\s*<)/.test(content);
    return isXml ? readTbx(content, language) : readTermTable(content, language);
  });
}

/** The user's own roles. Throws `InputError`, with the path in its message. */
export function readRolesFile(path: string, language: string): Promise<Role[]> {
  return readWith(path, (bytes) => {
    const roles = readRoles(textOf(bytes), language);
    if (roles.length === 0) throw new InputError('it should list roles, but lists none.');
    return roles;
  });
}

function textOf(bytes: Uint8Array): string {
  if (Buffer.from(bytes.subarray(0, ZIP.length)).toString('latin1') === ZIP) {
    throw new InputError('it is a workbook. Save its sheet as CSV first.');
  }
  return decodeText(bytes, { mayDeclare: true }).content.normalize('NFC');
}
