import { readInput } from '../../src/cli/input';
import { readTarget } from '../../src/cli/target';
import { LazyEngine } from '../../src/cli/translate/engine';
import { prepareFile } from '../../src/cli/translate/file';
import { completeTargets } from '../../src/core/edits/complete';
import { listFindings } from '../../src/core/edits/findings';
import { settleDocument, withMachine, type Settled } from '../../src/core/edits/settle';
import { writeSettled } from '../../src/core/edits/write';
import type { SourceDocument } from '../../src/core/formats/segment';
import { createLanguage } from '../../src/core/languages';
import { createAnalyser } from '../../src/core/people/analyser';
import type { RichText } from '../../src/core/text/rich-text';
import type { Engine } from '../../src/core/translation/engine';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { withVoices } from '../../src/core/translation/voiced';
import { createVoiceBinder } from '../../src/core/voices/binder';
import { readResource } from '../../src/host/resources';
import { decodeSource, readSourceFile } from '../../src/host/source-file';
import { sample } from '../corpora/seeded';

const language = 'ro';

/** What `genus translate --model copy` writes. */
export async function copyOf(path: string): Promise<Uint8Array> {
  const input = await readInput(path, {});
  const engine = await LazyEngine.named({ model: 'copy', beam: 1, device: 'cpu' });
  const prepared = await prepareFile(input, { engine, target: await readTarget({ to: language }) });
  const { content } = await prepared.translate(() => undefined);
  return (await input.toBytes(content)).bytes;
}

export interface TranslatedFile {
  bytes: Uint8Array;
  /** How many placeholders and pairs of tags went through the model. */
  codes: number;
  /** Those that are not in the written file, from segments with no warning. */
  lost: string[];
}

/** With a limit, the model gets so many sentences of a file, those with markup first. */
export function createFileTranslator(engine: Engine, limit = Infinity) {
  const romanian = createLanguage(language, readResource);
  const analyser = createAnalyser({ read: readResource, language: romanian });
  const bind = createVoiceBinder(readResource);
  const translator = withVoices(
    createSentenceTranslator({ engine, language: romanian }),
    romanian.voicing,
  );
  return async (path: string): Promise<TranslatedFile> => {
    const file = await readSourceFile(path);
    const document = file.format.parse(file.content, { language });
    const analysis = bind(document, analyser.analyse(document), {});
    const planned = settleDocument(document, analysis).settled;
    const chosen = choose(planned, limit);
    const copied = (each: Settled) =>
      withMachine(each, { target: each.job.source, people: [], flags: [] });
    const settled = await completeTargets(
      planned.map((each) => (chosen.has(each) ? each : copied(each))),
      () => Promise.resolve(translator),
      { onShare: () => undefined },
    );
    const { bytes } = await file.toBytes(writeSettled(document, settled, language));
    const again = file.format.parse((await decodeSource(bytes, file.format)).content, { language });
    const warnings = listFindings(document, settled, { analysis, language }).filter(
      ({ level }) => level === 'warning',
    );
    const flagged = new Set(warnings.map(({ place }) => place.segment));
    return {
      bytes,
      codes: [...chosen].flatMap(({ job }) => codesOf(job.source)).length,
      lost: lostCodes(document, again, flagged, file.format.bilingual),
    };
  };
}

function choose(settled: readonly Settled[], limit: number): Set<Settled> {
  const waiting = settled.filter(({ needsMachine }) => needsMachine);
  const [marked = [], plain = []] = [true, false].map((hasCodes) =>
    waiting.filter(({ job }) => codesOf(job.source).length > 0 === hasCodes),
  );
  return new Set([...sample(marked, limit), ...sample(plain, limit)].slice(0, limit));
}

function codesOf({ atoms, wrappers }: RichText): string[] {
  const placeholders = atoms.filter(({ role }) => role === 'word').map(({ display }) => display);
  return [...placeholders, ...wrappers.map(({ style }) => `<${style}>`)];
}

/** Reads the written file again. Segments are compared by id where the format names them. */
function lostCodes(
  source: SourceDocument,
  written: SourceDocument,
  flagged: ReadonlySet<number>,
  bilingual = false,
): string[] {
  const byId = new Map(written.segments.map((each) => [each.id, bilingual ? each.target : each]));
  const inStep = written.segments.length === source.segments.length;
  const pool = [...byId.values()].flatMap((each) => (each ? codesOf(each) : []));
  const words = written.segments.map(({ text }) => text).join('\n');
  return source.segments.flatMap((segment, index) => {
    if (flagged.has(index) || segment.target || segment.locked) return [];
    const isNamed = segment.key !== undefined && segment.block !== 'cue' && byId.has(segment.id);
    const counterpart = isNamed ? byId.get(segment.id) : inStep && written.segments[index];
    const left = counterpart ? codesOf(counterpart) : isNamed ? [] : pool;
    // In its new sentence a path or a name may no longer look like code, and still be there.
    const text = counterpart ? counterpart.text : words;
    return codesOf(segment)
      .filter((code) => {
        const at = left.indexOf(code);
        return at < 0 ? !text.includes(code) : left.splice(at, 1).length === 0;
      })
      .map((code) => `${code} of ${JSON.stringify(segment.text.slice(0, 80))}`);
  });
}
