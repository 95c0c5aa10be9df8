import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths';

const WORD_LISTS = 'Word lists under models/lexicons derive from, or were checked against, it.';
const RUNTIME =
  'Its binaries ship in dist/node_modules. The notices of the libraries inside them are at ' +
  'https://github.com/microsoft/onnxruntime/blob/main/ThirdPartyNotices.txt';

const CLASSIFIER =
  'models/classifier/delta.safetensors is under CC BY-SA 4.0. It adapts RoBERTa-base (MIT), and ' +
  'was trained on WinoBias (Zhao et al.), WinoGrande (Sakaguchi et al.), GAP (Webster et al.), ' +
  'KnowRef (Emami et al.), BUG (Levy et al.), LitBank (Bamman et al.), GUM (Zeldes et al.) and ' +
  'the gender labels of Garg et al. docs/models.md in the source gives their licences.';

const TRANSLATOR =
  'The deltas in models/translator are under CC BY-SA 4.0. They adapt T5 (Apache-2.0), and were ' +
  'trained on model-written sentences, Tatoeba (its contributors), WinoBias (Zhao et al.), GEST ' +
  '(Pikuliak et al.), GATE (Rarrick et al.), GUM (Zeldes et al.), LitBank (Bamman et al.) and the ' +
  'English Web Treebank (Silveira et al.). docs/models.md in the source gives their licences.';

/** What ships without being an input of a bundle. */
const UNBUNDLED: Record<string, string> = {
  'node_modules/onnxruntime-node': RUNTIME,
  'node_modules/onnxruntime-common': 'It ships in dist/node_modules.',
  'node_modules/@faker-js/faker': WORD_LISTS,
  'node_modules/dictionary-en': WORD_LISTS,
  'node_modules/dictionary-ro':
    'The files in models/lexicons/ro whose header says so derive from it. They stay under the ' +
    'Mozilla Public License 1.1 (https://www.mozilla.org/MPL/1.1/), chosen from its three licences.',
  'node_modules/word-list': WORD_LISTS,
};

/** Packages whose published file is itself a bundle, which hides these from esbuild. */
const PREBUNDLED: Record<string, string[]> = {
  'node_modules/@huggingface/transformers': [
    'node_modules/@huggingface/jinja',
    'node_modules/@huggingface/tokenizers',
    'node_modules/onnxruntime-web',
  ],
};

interface PackageManifest {
  name: string;
  version: string;
  license?: string;
  /** What old packages have in place of `license`. */
  licenses?: { type: string }[];
  author?: string | { name: string };
}

/** The licence of every package that the given bundle inputs come from, and of what else ships. */
export function thirdPartyNotices(inputs: readonly string[]): string {
  const bundled = inputs.flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, '')) ?? [],
  );
  const folders = new Set([
    ...bundled.flatMap((folder) => [folder, ...(PREBUNDLED[folder] ?? [])]),
    ...Object.keys(UNBUNDLED),
  ]);
  const notices = new Set([...folders].map(noticeOf).sort());
  const heading = 'Genus includes the following third-party software and data.';
  return [heading, CLASSIFIER, TRANSLATOR, ...notices].join(`\n\n${'='.repeat(80)}\n`) + '\n';
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8').trim();
  const manifest = JSON.parse(read('package.json')) as PackageManifest;
  manifest.license ??= manifest.licenses?.map(({ type }) => type).join(' OR ');
  const texts = readdirSync(join(ROOT, folder))
    .filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotices)\b/i.test(file))
    .map(read);
  return [
    `${manifest.name} ${manifest.version} (${manifest.license ?? 'licence below'})`,
    UNBUNDLED[folder] ?? [],
    texts.length > 0 ? texts : missingLicenceText(manifest),
  ]
    .flat()
    .join('\n\n');
}

/** Some packages name the MIT licence but leave its text out. It is the same as ours. */
function missingLicenceText({ name, license, author }: PackageManifest): string {
  if (license !== 'MIT') throw new Error(`${name} ships no licence text to put in the notices.`);
  const named = typeof author === 'object' ? author.name : author;
  const holder = name.startsWith('onnxruntime-') ? 'Microsoft Corporation' : named;
  return readFileSync(join(ROOT, 'LICENSE'), 'utf8')
    .replace(/^Copyright .*$/m, `Copyright (c) ${holder ?? `the authors of ${name}`}`)
    .trim();
}
