import type { Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { formatNamed, formatOfPath } from '../core/formats';
import type { Format, SourceDocument } from '../core/formats/segment';
import type { Window } from '../core/people/classifier/windows';
import { looksEnglish } from '../core/people/english/detect';
import { layerVoices } from '../core/voices/voices';
import type { Settings } from '../protocol/settings';
import { DocumentScores } from './classifier/document-scores';
import type { DocumentDecisions } from './document-decisions';
import { bindVoices, languageToolsFor } from './language-tools';
import type { Snapshot } from './snapshot';

const FORMAT_OF_LANGUAGE: Record<string, string> = { markdown: 'markdown', mdx: 'markdown' };
/** Enough segments to tell a document's language, taken from all over it. */
const SAMPLED_SEGMENTS = 200;

/** What was worked out since the last change. */
interface Memo {
  parsed?: { text: TextDocument; source: SourceDocument };
  isEnglish?: boolean;
  windows?: Window[];
  snapshot?: Snapshot;
}

/** A document in the editor. It is parsed and analysed on demand, once for each change. */
export class OpenDocument {
  private memo: Memo = {};
  private settings?: Promise<Settings>;
  /** The user's switch for this file, over the settings and the language guess. */
  enabled?: boolean;
  readonly scores = new DocumentScores();

  constructor(
    /** Updated in place as the user types. */
    private readonly live: TextDocument,
    readonly decisions: DocumentDecisions,
    private readonly readSettings: () => Promise<Settings>,
  ) {}

  get uri(): string {
    return this.live.uri;
  }

  get version(): number {
    return this.live.version;
  }

  noteChange(what: 'text' | 'settings' | 'decisions' | 'scores'): void {
    if (what === 'settings') this.settings = undefined;
    this.memo = what === 'text' ? {} : { ...this.memo, snapshot: undefined };
  }

  /** Whether to mark it. Throws `InputError` if it cannot be read. */
  async status(): Promise<'active' | 'off' | 'not-english'> {
    const { enable } = await this.currentSettings();
    if (!(this.enabled ?? enable)) return 'off';
    if (this.enabled) return 'active';
    const { segments, brokenTags } = this.parse().source;
    const step = Math.ceil(segments.length / SAMPLED_SEGMENTS);
    const sample = segments.filter((_, index) => index % step === 0).map(({ text }) => text);
    const isTagged = brokenTags.length > 0 || segments.some(({ tags }) => tags.length > 0);
    this.memo.isEnglish ??= isTagged || segments.length === 0 || looksEnglish(sample.join('\n'));
    return this.memo.isEnglish ? 'active' : 'not-english';
  }

  /** The latest version, whether marking is on or not. Throws `InputError` if it cannot be read. */
  async snapshot(): Promise<Snapshot> {
    while (!this.memo.snapshot) {
      const { memo } = this;
      const [settings, { decisions, voices }] = await Promise.all([
        this.currentSettings(),
        this.decisions.read(),
      ]);
      if (memo !== this.memo || memo.snapshot) continue;
      const { text, source } = this.parse();
      const { language, analyser } = languageToolsFor(settings);
      const { notPeople, genericTerms } = settings;
      const scores = this.scores.isEmpty ? [] : this.scores.of(this.cutWindows(settings));
      const found = analyser.analyse(source, { decisions, notPeople, genericTerms, scores });
      const analysis = bindVoices(source, found, layerVoices(voices, settings));
      const scoredWindows = scores.length;
      memo.snapshot = { text, settings, language, decisions, source, analysis, scoredWindows };
    }
    return this.memo.snapshot;
  }

  /** What the classifier has to read in the latest version. Throws `InputError` likewise. */
  async windows(): Promise<Window[]> {
    return this.cutWindows(await this.currentSettings());
  }

  /** The index of the first segment that does not end before the position. */
  segmentAt(position: Position): number {
    const { text, source } = this.parse();
    const offset = text.offsetAt(position);
    return source.segments.findIndex(({ range }) => range.end >= offset);
  }

  private cutWindows(settings: Settings): Window[] {
    return (this.memo.windows ??= languageToolsFor(settings).analyser.windowsOf(
      this.parse().source,
    ));
  }

  private currentSettings(): Promise<Settings> {
    return (this.settings ??= this.readSettings());
  }

  private parse(): NonNullable<Memo['parsed']> {
    const { uri, languageId, version } = this.live;
    const content = this.live.getText();
    return (this.memo.parsed ??= {
      text: TextDocument.create(uri, languageId, version, content),
      source: this.format().parse(content),
    });
  }

  private format(): Format {
    const named = FORMAT_OF_LANGUAGE[this.live.languageId];
    if (named) return formatNamed(named);
    return formatOfPath(URI.parse(this.uri).path) ?? formatNamed('text');
  }
}
