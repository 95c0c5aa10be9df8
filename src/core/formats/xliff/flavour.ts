import type { Reading } from '../draft';
import { attributeOf, childOf, textOf, type XmlElement } from '../xml/tree';
import { isCopy, type UnitOptions } from './entry';
import type { Unit } from './unit';

/** The ids that filters give to the paragraphs of a document. */
const SERIAL_ID =
  /^(?:(?:tu?|u|p|id)?[\d_.-]{1,9}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\w+-tu\d+)$/i;
const XCODE_PLURAL = /(?:\/|[|.]plural\.)(one|few|other)(?::dict\/:string)?$/;
const SOFTWARE = /^(?:po|resx|winres|winrc|java\w+|x-(?:android|json|i?strings|gettext).*)$/;

/** Tells from the whole file how each unit is to be read. */
export function createOptionsReader(
  units: readonly Unit[],
  language?: string,
): (unit: Unit) => UnitOptions {
  const stateless = units
    .flatMap(({ slots }) => slots)
    .filter(({ state, target }) => state === 'unstated' && /\p{L}/u.test(textOf(target)));
  // A few equal targets are names and the like, that a translator has left so.
  const copiesSources = stateless.filter(isCopy).length > stateless.length / 2;
  const firstFiles = new Map(
    units.toReversed().map(({ element, file }) => [attributeOf(element, 'id'), file]),
  );
  const shared = new Set(
    units.flatMap(({ element, file }) => {
      const id = attributeOf(element, 'id');
      return firstFiles.get(id) === file ? [] : [id];
    }),
  );
  const tools = new Map(
    [...new Set(units.map(({ file }) => file))].map((file) => [file, toolOf(file)]),
  );
  return ({ element, file, slots }) => {
    const id = attributeOf(element, 'id');
    const name = attributeOf(element, 'resname') ?? attributeOf(element, 'name');
    const fileName = attributeOf(file, 'original') ?? attributeOf(file, 'id') ?? '';
    const tool = tools.get(file);
    const isProse = !tool && name === undefined && SERIAL_ID.test(id ?? '');
    const block: Reading['block'] = isProse ? 'paragraph' : 'message';
    const counts = slots.some(({ source }) => /%count%|\{\{ \w+ \}\}/.test(textOf(source)));
    return {
      language,
      copiesSources,
      block,
      key: name ?? id,
      id: id && shared.has(id) ? `${fileName}/${id}` : id,
      category: XCODE_PLURAL.exec(id ?? '')?.[1],
      isAngular: tool === 'angular',
      hasPipes: tool === 'symfony' || (tool !== 'angular' && counts),
    };
  };
}

function toolOf(file: XmlElement): 'angular' | 'symfony' | 'other software' | undefined {
  const original = attributeOf(file, 'original') ?? '';
  const tool = attributeOf(childOf(childOf(file, 'header'), 'tool'), 'tool-id');
  if (/^ng2?\.template$/.test(original)) return 'angular';
  if (tool === 'symfony' || original === 'file.ext') return 'symfony';
  const isSoftware =
    tool === 'com.apple.dt.xcode' || SOFTWARE.test(attributeOf(file, 'datatype') ?? '');
  return isSoftware ? 'other software' : undefined;
}
