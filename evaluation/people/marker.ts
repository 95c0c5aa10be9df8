import { formatNamed } from '../../src/core/formats';
import type { SourceDocument } from '../../src/core/formats/segment';
import { createLanguage } from '../../src/core/languages';
import { createAnalyser } from '../../src/core/people/analyser';
import type { Analysis, MarkedMention } from '../../src/core/people/analysis';
import type { ClassifierModel, ModelOutput } from '../../src/core/people/classifier/model';
import { scoreWords, type ScoredWord } from '../../src/core/people/classifier/scores';
import { readResource } from '../../src/host/resources';

export interface MarkedText {
  document: SourceDocument;
  analysis: Analysis;
  /** With offsets into the text. */
  mentions: MarkedMention[];
}

export type Marker = (text: string) => Promise<MarkedText>;

/** Marks plain text as the product does, with the classifier or with the cues alone. */
export function createMarker(classifier: ClassifierModel | undefined): Marker {
  const language = createLanguage('ro', readResource);
  const analyser = createAnalyser({ read: readResource, language });
  const model = classifier && remembering(classifier);
  return async (text) => {
    const document = formatNamed('text').parse(text);
    const scores: ScoredWord[][] = [];
    if (model) {
      for (const window of analyser.windowsOf(document))
        scores.push(scoreWords(window, await model(window.input)));
    }
    const analysis = analyser.analyse(document, { scores });
    const mentions = analysis.mentions.map((mention) => ({
      ...mention,
      ...document.segments[mention.segment]?.toFileSpan(mention),
    }));
    return { document, analysis, mentions };
  };
}

/** A text and its twin in the other gender are the same input. */
function remembering(model: ClassifierModel): ClassifierModel {
  const outputs = new Map<string, ModelOutput>();
  return async (input) => {
    const key = JSON.stringify(input);
    const output = outputs.get(key) ?? (await model(input));
    outputs.set(key, output);
    return output;
  };
}
