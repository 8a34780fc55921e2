/** The answer to a question that changes as the reader moves. One question is under way at a time. */
export class LatestAnswer<Value> {
  private known: { readonly key: readonly unknown[]; readonly answer: Value | Error } | undefined;
  private isAsking = false;

  constructor(private readonly onAnswer: () => void) {}

  /** The answer to the question that a key stands for, if it has come. If not, it is asked for. */
  request(key: readonly unknown[], ask: () => Promise<Value>): Value | Error | undefined {
    const { known } = this;
    if (known && key.every((part, index) => part === known.key[index])) return known.answer;
    if (!this.isAsking) void this.fetch(key, ask);
    return undefined;
  }

  private async fetch(key: readonly unknown[], ask: () => Promise<Value>): Promise<void> {
    this.isAsking = true;
    this.known = { key, answer: await ask().catch((error: Error) => error) };
    this.isAsking = false;
    this.onAnswer();
  }
}
