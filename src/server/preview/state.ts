import { engineNameOf } from '../../protocol/engines';
import type { PreviewState } from '../../protocol/preview';
import type { DocumentEdits } from './document-edits';
import type { Sheet } from './sheet';

interface Progress extends Pick<PreviewState, 'phase' | 'device' | 'problem'> {
  /** Missing while the document is not read, or cannot be. */
  sheet?: Sheet;
  edits: DocumentEdits;
}

/** All that the page shows around its rows. */
export function stateOf({ phase, device, problem, sheet, edits }: Progress): PreviewState {
  const { settings, language } = sheet?.snapshot ?? {};
  const total = sheet?.entries.length ?? 0;
  return {
    phase,
    total,
    done: total - (sheet?.waiting ?? 0),
    unset: sheet?.unset ?? [],
    unsetSpeakers: sheet?.unsetSpeakers,
    model: device?.model ?? (settings ? engineNameOf(settings) : ''),
    language: language && { code: language.code, name: language.name },
    device,
    problem: phase === 'failed' ? problem : undefined,
    editsProblem: edits.readProblem ?? edits.saveProblem,
    notices: sheet?.aids.notices,
    isUnsaved: edits.isUnsaved || undefined,
  };
}
