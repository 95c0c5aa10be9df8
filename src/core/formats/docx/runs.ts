import type { Wrapper } from '../../text/rich-text';
import { shiftSpan, sliceSpan, splice } from '../../text/span';
import { escapeAttribute, nameBeside, removeAttribute, setAttribute } from '../xml/edit';
import { childOf, childrenOf, type XmlElement } from '../xml/tree';
import { isOn, valueOf } from './styles';

/** How a run looks. Runs with the same key look alike. */
export interface Look {
  key: string;
  run: XmlElement;
}

/** Word splits runs over these, though they change nothing that shows in English text. */
const UNSEEN =
  /^(?:lang|noProof|kern|bCs|iCs|szCs|(?:\w+:)?(?:hint|cs|cstheme|eastAsia\w*)|altLang|dirty|err|smt\w+)$/;
/** A converted PDF spaces nearly every word by less than half a point. */
const FAINT_SPACING = 10;
/** The schema wants these after `lang`. */
const AFTER_LANGUAGE = /^(?:eastAsianLayout|specVanish|oMath|rPrChange)$/;
const COMPLEX_SCRIPT = /^hi\b/;

export function lookOf(run: XmlElement): Look {
  return { key: keyOf(childOf(run, 'rPr')).join(''), run };
}

function keyOf(properties: XmlElement | undefined): string[] {
  const attributes = (properties?.attributes ?? []).filter(({ name }) => !UNSEEN.test(name));
  const children = childrenOf(properties).flatMap((child) => {
    const { localName } = child;
    const held = keyOf(child);
    const isFaint = localName === 'spacing' && Math.abs(Number(valueOf(child))) <= FAINT_SPACING;
    const isUnseen =
      UNSEEN.test(localName) || isFaint || (localName === 'rFonts' && held.length === 0);
    return isUnseen ? [] : `${localName}(${held.join('')})`;
  });
  return [...attributes.map(({ name, value }) => `${name}=${value};`), ...children].sort();
}

export function styleOf({ run }: Look): Wrapper['style'] {
  const properties = childOf(run, 'rPr');
  if (isOn(properties, 'b')) return 'strong';
  if (isOn(properties, 'i')) return 'emphasis';
  return isOn(properties, 'strike') ? 'strike' : 'other';
}

/** A run of escaped text. A tab or a line end that a person typed becomes Word's own. */
export function writeRun(content: string, { run }: Look, text: string, locale?: string): string {
  const name = (local: string) => nameBeside(run, local);
  // Its properties may need a namespace that the run itself declares.
  const declarations = run.attributes
    .filter((each) => each.name.startsWith('xmlns'))
    .map((each) => ` ${each.name}="${escapeAttribute(each.value)}"`);
  const open = `<${run.name}${declarations.join('')}>`;
  if (run.namespace.includes('drawingml')) {
    const words = `<${name('t')}>${text.replace(/\n/g, ' ')}</${name('t')}>`;
    return `${open}${drawingProperties(content, run, locale)}${words}</${run.name}>`;
  }
  const children = text.split(/([\t\n])/).map((part) => {
    if (part === '\t' || part === '\n') return `<${name(part === '\t' ? 'tab' : 'br')}/>`;
    return part && `<${name('t')} xml:space="preserve">${part}</${name('t')}>`;
  });
  return `${open}${wordProperties(content, run, locale)}${children.join('')}</${run.name}>`;
}

function wordProperties(content: string, run: XmlElement, locale?: string): string {
  const properties = childOf(run, 'rPr');
  if (!locale) return properties ? sliceSpan(content, properties) : '';
  const isComplex = COMPLEX_SCRIPT.test(locale);
  const kept = childrenOf(properties).filter(({ localName }) => localName !== 'lang');
  const written = kept.map((child) => {
    const xml = sliceSpan(content, child);
    // Devanagari has its own switches for weight, slant and size.
    const needsTwin =
      isComplex &&
      /^(?:b|i|sz)$/.test(child.localName) &&
      !childOf(properties, `${child.localName}Cs`);
    return needsTwin ? xml + xml.replaceAll(new RegExp(`(</?${child.name})\\b`, 'g'), '$1Cs') : xml;
  });
  const prefix = nameBeside(run, '') || 'w:';
  const declaration = nameBeside(run, '') ? '' : ` xmlns:w="${run.namespace}"`;
  const bidi = isComplex ? ` ${prefix}bidi="${locale}"` : '';
  const later = kept.findIndex(
    ({ localName, namespace }) => AFTER_LANGUAGE.test(localName) || namespace !== run.namespace,
  );
  written.splice(
    later < 0 ? kept.length : later,
    0,
    `<${prefix}lang${declaration} ${prefix}val="${locale}"${bidi}/>`,
  );
  const name = nameBeside(run, 'rPr');
  return `<${name}>${written.join('')}</${name}>`;
}

function drawingProperties(content: string, run: XmlElement, locale?: string): string {
  const properties = childOf(run, 'rPr');
  if (!properties) return locale ? `<${nameBeside(run, 'rPr')} lang="${locale}"/>` : '';
  const edits = [
    ...removeAttribute(content, properties, 'err'),
    ...(locale ? [setAttribute(properties, 'lang', locale)] : []),
  ].map((edit) => ({ ...edit, ...shiftSpan(edit, -properties.start) }));
  return splice(sliceSpan(content, properties), edits);
}
