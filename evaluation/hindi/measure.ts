import type { Marker } from '../people/marker';
import { joinFindings, type Findings } from '../report';
import type { Selection } from '../selection';
import { measureParadigms, measureTreebank } from './coverage';
import { measureTatoeba, measureWritten } from './regender';
import { measureTwins } from './twins';

export async function measureHindi(selection: Selection, mark: Marker): Promise<Findings> {
  const findings = [
    ...[measureWritten, measureTatoeba, measureParadigms, measureTreebank].map((measure) =>
      measure(selection),
    ),
    await measureTwins(selection, mark),
  ];
  return joinFindings(findings);
}
