/** The fields that are read of a reply, or of one event of its stream. Any may be of another type. */
interface Completion {
  choices?: { delta?: Message; message?: Message; finish_reason?: unknown }[];
  data?: unknown;
  error?: { message?: unknown } | string;
  message?: unknown;
  detail?: unknown;
}

type Message = Partial<Record<'content' | 'reasoning_content' | 'reasoning', unknown>>;

export interface Piece {
  text: string;
  /** Reasoning that the server keeps apart from the text. */
  thought: string;
  /** Why the model stopped, if it has. */
  ending?: string;
}

const LONGEST_COMPLAINT = 300;

/** Nothing for JSON that is no completion. */
export function pieceIn(json: string): Piece | undefined {
  const { choices } = parse(json);
  if (!Array.isArray(choices)) return undefined;
  const [choice] = choices;
  const { content, reasoning_content, reasoning } = choice?.delta ?? choice?.message ?? {};
  return {
    text: asText(content) ?? '',
    thought: asText(reasoning_content) ?? asText(reasoning) ?? '',
    ending: asText(choice?.finish_reason),
  };
}

/** Each server words an error in its own way. */
export function complaintIn(json: string): string | undefined {
  const { error, message, detail } = parse(json);
  const text = asText(typeof error === 'object' ? error?.message : (error ?? message ?? detail));
  return text?.replace(/\s+/g, ' ').trim().replace(/\.$/, '').slice(0, LONGEST_COMPLAINT);
}

/** Nothing for JSON that is no list of models. */
export function modelsIn(json: string): string[] | undefined {
  const { data } = parse(json);
  // Ollama's way to say that it has none.
  if (data === null) return [];
  if (!Array.isArray(data)) return undefined;
  return data.flatMap((model: { id?: unknown } | null) => asText(model?.id) ?? []);
}

function parse(json: string): Completion {
  try {
    return (JSON.parse(json) as Completion | null) ?? {};
  } catch {
    return {};
  }
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
