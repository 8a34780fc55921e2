import { notify } from "../notice.js";
import { DELETED_MILLISECONDS, groupOf, type Backend } from "./backend.js";
import type { Row } from "./rows.js";

/** What a release kept in the browser for the pages of `debug` and `inspect`. */
const OF_A_PROJECT = /^boardglass:(set-aside:)?(captures|debugger-marks|drafts|views):v1$/;

/** A browser finishes a request of a closed tab only if that has under 64 kB, with all others. */
const KEEPALIVE_CHARACTERS = 8000;

/** The project of the command that serves this page. `node/project-work.ts` answers it. */
export async function projectBackend(): Promise<Backend> {
  const { name } = await post<{ name: string }>("name", {});
  let reading: Promise<Row[]> | undefined;
  return {
    name,
    isRemote: true,
    adopts: (key) => OF_A_PROJECT.test(key),
    async read(group) {
      const rows = await (reading ??= readAll().finally(() => (reading = undefined)));
      return rows.filter(({ key }) => groupOf(key) === group);
    },
    write: (rows) => post("write", rows),
  };
}

const told = new Set<string>();

async function readAll(): Promise<Row[]> {
  const request = { forgetBefore: Date.now() - DELETED_MILLISECONDS };
  const { rows, faults } = await post<{ rows: Row[]; faults: string[] }>("read", request);
  for (const fault of faults.filter((each) => !told.has(each))) {
    notify(`Some saved work could not be read, and is left as it is. ${fault}`);
    told.add(fault);
  }
  return rows;
}

async function post<Result>(route: string, data: object): Promise<Result> {
  const [, token] = location.pathname.split("/");
  const body = JSON.stringify(data);
  const keepalive = body.length < KEEPALIVE_CHARACTERS;
  const send = (init: RequestInit): Promise<Response> =>
    fetch(`/${token}/work/${route}`, { method: "POST", body, ...init });
  // Many small requests at once may also pass the browser's limit.
  const response = await send({ keepalive })
    .catch(() => send({}))
    .catch(() => undefined);
  // Another run on the same port refuses this one's address.
  if (!response || response.status === 403) throw new Error("The command has ended");
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
