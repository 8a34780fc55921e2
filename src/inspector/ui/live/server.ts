/** The server no longer answers. */
export class ProgramEnded extends Error {}

/** Asks the server of `inspect` or `tap`. What it finds wrong is thrown. */
export async function post<Result>(route: "call" | "save", body: object): Promise<Result> {
  const response = await fetch(`./${route}`, { method: "POST", body: JSON.stringify(body) }).catch(
    () => Promise.reject(new ProgramEnded("The program has ended.")),
  );
  const { result, fault } = await response.json();
  if (fault) throw new Error(fault);
  return result;
}
