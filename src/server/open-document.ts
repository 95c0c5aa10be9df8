import type { Position } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { SourceDocument } from '../core/formats/segment';
import type { Window } from '../core/people/classifier/windows';
import { looksEnglish } from '../core/people/english/detect';
import { layerVoices } from '../core/voices/voices';
import { TARGET_LANGUAGES, type Settings } from '../protocol/settings';
import { DocumentScores } from './classifier/document-scores';
import type { DocumentDecisions } from './document-decisions';
import { sampleOf } from './language-sample';
import { languageToolsFor } from './language-tools';
import type { SettingsSource } from './settings-source';
import type { Snapshot } from './snapshot';
import { readSource, type Source } from './sources/read-source';

/** A version of the text under the settings that hold for it. */
interface Parsed extends Source {
  settings: Settings;
  isEnglish?: boolean;
  windows?: Window[];
}

/** What was worked out since the last change. */
interface Memo {
  parsed?: Promise<Parsed>;
  snapshot?: Snapshot;
}

/** A document in the editor. It is parsed and analysed on demand, once for each change. */
export class OpenDocument {
  private memo: Memo = {};
  private settings?: Promise<Settings>;
  /** The last version that could be read. */
  private earlier?: SourceDocument;
  /** The user's switch for this file, over the settings and the language guess. */
  enabled?: boolean;
  readonly scores = new DocumentScores();

  constructor(
    /** Updated in place as the user types. */
    private readonly live: TextDocument,
    readonly decisions: DocumentDecisions,
    private readonly settingsSource: SettingsSource,
  ) {}

  get uri(): string {
    return this.live.uri;
  }

  get version(): number {
    return this.live.version;
  }

  noteChange(what: 'text' | 'settings' | 'decisions' | 'scores'): void {
    if (what === 'settings') this.settings = undefined;
    this.memo = what === 'text' || what === 'settings' ? {} : { parsed: this.memo.parsed };
  }

  /** Whether to mark it. Throws `InputError` if it cannot be read. */
  async status(): Promise<'active' | 'off' | 'not-english'> {
    const { enable } = await this.currentSettings();
    if (!(this.enabled ?? enable)) return 'off';
    if (this.enabled) return 'active';
    const parsed = await this.parse();
    parsed.isEnglish ??= isEnglish(parsed.source);
    return parsed.isEnglish ? 'active' : 'not-english';
  }

  /** The latest version, whether marking is on or not. Throws `InputError` if it cannot be read. */
  async snapshot(): Promise<Snapshot> {
    while (!this.memo.snapshot) {
      const { memo } = this;
      const [parsed, stored, listed] = await Promise.all([
        this.parse(),
        this.decisions.read(),
        this.decisions.listed(),
      ]);
      if (memo !== this.memo || memo.snapshot) continue;
      const { text, format, source, file, settings } = parsed;
      const { language, analyser, bindVoices } = languageToolsFor(settings);
      const { notPeople, genericTerms } = settings;
      const scores = this.scores.isEmpty ? [] : this.scores.of(windowsOf(parsed));
      const found = analyser.analyse(source, {
        ...stored,
        listed,
        notPeople,
        genericTerms,
        scores,
      });
      memo.snapshot = {
        ...{ text, format, source, file, settings, language, stored, listed },
        analysis: bindVoices(source, found, layerVoices(stored.voices, settings)),
        scoredWindows: scores.length,
      };
    }
    return this.memo.snapshot;
  }

  /** What the classifier has to read in the latest version. Throws `InputError` likewise. */
  async windows(): Promise<Window[]> {
    return windowsOf(await this.parse());
  }

  /** The index of the first segment that does not end before the position. */
  async segmentAt(position: Position): Promise<number> {
    const { text, source } = await this.parse();
    const offset = text.offsetAt(position);
    return source.segments.findIndex(({ range }) => range.end >= offset);
  }

  /** The latest version without its people. Throws `InputError` if it cannot be read. */
  parse(): Promise<Parsed> {
    return (this.memo.parsed ??= this.read());
  }

  private async read(): Promise<Parsed> {
    const given = await this.currentSettings();
    const first = await readSource(this.live, given.targetLanguage);
    const targetLanguage = declaredLanguage(first) ?? given.targetLanguage;
    const read =
      targetLanguage === given.targetLanguage ? first : await readSource(this.live, targetLanguage);
    const settings = await this.settingsSource.withGlossaryRoles({ ...given, targetLanguage });
    if (this.earlier) languageToolsFor(settings).analyser.carryOver(this.earlier, read.source);
    this.earlier = read.source;
    return { ...read, settings };
  }

  private currentSettings(): Promise<Settings> {
    return (this.settings ??= this.settingsSource.read(this.uri));
  }
}

/** A bilingual file that names its target language knows better than the settings. */
function declaredLanguage({ format, source }: Source): Settings['targetLanguage'] | undefined {
  const [code] = source.languages?.target?.toLowerCase().split(/[-_]/) ?? [];
  return format.bilingual ? TARGET_LANGUAGES.find((each) => each === code) : undefined;
}

function windowsOf(parsed: Parsed): Window[] {
  return (parsed.windows ??= languageToolsFor(parsed.settings).analyser.windowsOf(parsed.source));
}

function isEnglish({ segments, brokenTags }: SourceDocument): boolean {
  const isTagged = brokenTags.length > 0 || segments.some(({ tags }) => tags.length > 0);
  return isTagged || segments.length === 0 || looksEnglish(sampleOf(segments));
}
