import { stderr } from "node:process";

/** Takes a terminal's cursor back to the start of its line, and empties that. */
export const CLEAR_LINE = "\r\u001B[K";

/** A terminal has one line that is written anew. An editor's console or a file gets a line each time. */
const MILLISECONDS = { terminal: 500, elsewhere: 5000 };

/** Says from time to time how some work stands, where it is not known how much work there is. */
export async function withStatusLine<Result>(
  status: () => string,
  work: () => Promise<Result>,
  output: NodeJS.WriteStream = stderr,
): Promise<Result> {
  const { isTTY, columns = 80 } = output;
  const timer = setInterval(
    () => output.write(isTTY ? CLEAR_LINE + status().slice(0, columns - 1) : `${status()}\n`),
    isTTY ? MILLISECONDS.terminal : MILLISECONDS.elsewhere,
  );
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (isTTY) output.write(CLEAR_LINE);
  }
}
