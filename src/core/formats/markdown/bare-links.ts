import { flatten } from '../../text/flatten';
import { ATOM, type RichText } from '../../text/rich-text';
import { escapeAttribute } from './escape';

/** An address that links itself, perhaps alone in emphasis. */
const BARE = /^([*_~]{0,6})((?:https?:\/\/|(www\.))[^\s<]+?|([\w.+-]+@[\w.-]+?))\1$/i;
/** Only these are left off the end of an address. */
const TRAIL = /^[?!.,:;)'"]*/;
const NEAR = 20;

/**
 * A bare address runs on to the next space, so it would take in an ending, a closing quotation mark
 * or a danda that the translation puts after it. Such a one is written as a link.
 */
export function withWorkingAddresses(target: RichText): RichText {
  const { text, atoms } = target;
  if (!atoms.some(({ source }) => BARE.test(source))) return target;
  const written: RichText['atoms'] = [];
  let links = 0;
  for (const part of flatten(target)) {
    if (part.kind === 'atom') {
      const next = atoms[written.length + 1]?.source ?? '';
      // A tag ends an address as a space does.
      const edge = next.charAt(0).replace('<', ' ');
      const after = text.slice(part.end, part.end + NEAR).replace(ATOM, edge);
      const link = links === 0 && linkFor(part.atom.source, text.charAt(part.start - 1), after);
      written.push(link ? { ...part.atom, source: link } : part.atom);
    } else if (part.kind !== 'text' && part.wrapper.style === 'link') {
      links += part.kind === 'open' ? 1 : -1;
    }
  }
  return { ...target, atoms: written };
}

/** Nothing where the address works as it is. */
function linkFor(source: string, before: string, after: string): string | undefined {
  const [, marks = '', address, isWeb, isMail] = BARE.exec(source) ?? [];
  const isJoined = (isWeb ? /[^\s(]/ : isMail ? /[^\s(:„“"]/ : /[A-Za-z]/).test(before);
  const runsOn = isMail ? /^\.?[\w@-]/.test(after) : /^\S/.test(after.replace(TRAIL, ''));
  if (!address || !(isJoined || runsOn)) return undefined;
  const url = (isWeb ? 'http://' : isMail ? 'mailto:' : '') + address;
  return `${marks}[${escapeAttribute(address, '[]*_~`')}](${escapeAttribute(url, '()')})${marks}`;
}
