// What a program learns from outside is asked for once and then kept, so every replay learns the same.
import type { Probe } from "../run/probe.js";

/** What can be asked, and what comes back. A file's content is in base 64. */
export interface Facts {
  variable: string | null;
  variables: readonly string[];
  status: { readonly isFolder: boolean; readonly size: number; readonly modified: number };
  content: string;
  listing: readonly string[];
}

/** A question about a variable of the environment, by its name, or a file, by its absolute path. */
export type Question = `${keyof Facts} ${string}`;

/** A fact, the code of the system's error, or why the program may not know. */
export interface Answer<Fact = unknown> {
  readonly fact?: Fact;
  readonly code?: string;
  readonly refusal?: string;
}

/** Answers questions, without waiting. */
export type Outside = (question: Question) => Answer;

/** For a program that was typed into a page. */
const NOTHING_OUTSIDE: Outside = (question) => {
  if (question.startsWith("variables ")) return { fact: [] };
  if (question.startsWith("variable ")) return { fact: null };
  return { refusal: "It uses a file, and there are none here; use `boardglass debug FILE`." };
};

/** The answers that all runs of one recording share. */
export class Answers {
  private readonly known = new Map<Question, Answer>();

  constructor(private readonly outside = NOTHING_OUTSIDE) {}

  /** Only the program may ask something new. A watch or a view gets what the program got. */
  about<Kind extends keyof Facts>(kind: Kind, subject: string, probe: Probe): Answer<Facts[Kind]> {
    const question: Question = `${kind} ${subject}`;
    if (!this.known.has(question)) {
      if (!probe.isLive) probe.refuse(`The program does not read ${subject || "all variables"}.`);
      this.known.set(question, this.outside(question));
    }
    const answer = this.known.get(question) as Answer<Facts[Kind]>;
    return answer.refusal ? probe.refuse(answer.refusal) : answer;
  }

  /** What has been asked so far, of one kind. */
  subjects(kind: keyof Facts): string[] {
    const asked = [...this.known.keys()].filter((question) => question.startsWith(`${kind} `));
    return asked.map((question) => question.slice(kind.length + 1));
  }
}
