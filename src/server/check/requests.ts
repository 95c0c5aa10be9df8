import type { Connection } from 'vscode-languageserver';
import type { Problem } from '../../core/check/problem';
import { regender } from '../../core/check/regender';
import { InputError } from '../../core/errors';
import { counted } from '../../core/text/counted';
import { layerVoices } from '../../core/voices/voices';
import { ComputeFixes, ComputeRegender, PairFiles, RestorePairs } from '../../protocol/check';
import type { TagEdits } from '../../protocol/messages';
import type { Documents } from '../documents';
import { reply } from '../replies';
import { toTextEdits } from '../snapshot';
import type { Checks } from './checks';
import { readTargetText, type Findings } from './findings';
import { toolsFor } from './proofreaders';

export function serveChecks(connection: Connection, documents: Documents, checks: Checks): void {
  connection.onRequest(PairFiles, ({ uris }, token) =>
    reply(token, async () => {
      const texts = await Promise.all(uris.map((uri) => readTargetText(documents.get(uri))));
      const [first, second] = texts.map(
        ({ code, isBilingual }) => !isBilingual && code !== undefined,
      );
      if (first === second) {
        throw new InputError(
          'Choose one file in English and one in Romanian or Hindi. A bilingual file is checked by itself.',
        );
      }
      const [translation, source] = first ? uris : [uris[1], uris[0]];
      checks.sources.chosen.set(translation, source);
      const findings = await checks.check(documents.get(translation));
      documents.reread(translation);
      if (!findings)
        throw new InputError('The translation changed while it was checked. Try again.');
      return {
        source,
        translation,
        problems: findings.problems.length,
        coverage: findings.coverage,
      };
    }),
  );
  connection.onNotification(RestorePairs, ({ pairs }) => {
    for (const { source, translation } of pairs) {
      checks.sources.chosen.set(translation, source);
      documents.reread(translation);
    }
  });
  connection.onRequest(ComputeFixes, ({ uri }, token) =>
    reply(token, async () => {
      const findings = await checks.check(documents.get(uri));
      if (!findings) throw new InputError('There is no translation to check. Open one first.');
      const ifNone = ['No wrong gender was found.', findings.coverage].join(' ').trim();
      return editsFor(findings, findings.problems, ifNone);
    }),
  );
  connection.onRequest(ComputeRegender, ({ uri, voices }, token) =>
    reply(token, async () => {
      const target = await readTargetText(documents.get(uri));
      const { settings, passages, texts, code = settings.targetLanguage } = target;
      const { language, proofreader } = toolsFor({ ...settings, targetLanguage: code }, texts);
      const problems = regender(passages, layerVoices(voices), proofreader);
      return editsFor(target, problems, `No ${language.name} word needs to change.`);
    }),
  );
}

function editsFor(
  target: Pick<Findings, 'text' | 'format'>,
  problems: readonly Problem[],
  ifNone: string,
): TagEdits {
  const fixes = problems.flatMap(({ sure, fix }) => (sure ? fix : []));
  if (target.format.unpack && fixes.length > 0) {
    throw new InputError(
      'The editor cannot change a Word file. Use “genus check --fix” or “genus regender” in a terminal.',
    );
  }
  const message = fixes.length > 0 ? `Made ${counted(fixes.length, 'change')}.` : ifNone;
  return { version: target.text.version, edits: toTextEdits(target, fixes), message };
}
