// The calls of WASI on files and folders.
import type { HostFunction } from "./sandbox.js";
import type { SystemListener } from "./system.js";
import { ERRNO, type Transfers } from "./transfers.js";
import type { Disk, OpenFile } from "./world.js";

/** The descriptor of the folder in which the program runs. The C library takes it for `/`. */
const ROOT = 3;
const MAX_OPEN = 200;
const TYPE = { terminal: 2, folder: 3, file: 4 };
const FLAG = { create: 1, folder: 2, exclusive: 4, truncate: 8, append: 1, mayWrite: 64n };

interface Opened {
  readonly path: string;
  /** A folder has none. */
  readonly file?: OpenFile;
  readonly appends?: boolean;
  position: number;
}

export class Files {
  private readonly opened = new Map<number, Opened>([[ROOT, { path: ".", position: 0 }]]);
  private latest = ROOT;

  constructor(
    private readonly disk: Disk,
    private readonly transfers: Transfers,
    private readonly listener: SystemListener,
  ) {}

  has(descriptor: number): boolean {
    return this.opened.has(descriptor);
  }

  close(): void {
    for (const { file } of this.opened.values()) file?.close();
  }

  read(descriptor: number, vectors: number, count: number, result: number): number {
    const { transfers } = this;
    return this.withFile(descriptor, (file, opened) => {
      const room = transfers.buffers(vectors, count).reduce((sum, [, size]) => sum + size, 0);
      const bytes = new Uint8Array(Math.max(0, Math.min(room, file.size() - opened.position)));
      const length = file.read(bytes, opened.position);
      opened.position += transfers.scatter(bytes.subarray(0, length), vectors, count);
      transfers.putNumbers(result, length);
    });
  }

  write(descriptor: number, bytes: Uint8Array): number {
    this.listener.wrote(bytes.length);
    return this.withFile(descriptor, (file, opened) => {
      if (opened.appends) opened.position = file.size();
      file.write(bytes, opened.position);
      opened.position += bytes.length;
    });
  }

  functions(): Record<string, HostFunction> {
    const { disk, transfers, opened } = this;
    const pathOf = (folder: number, address: number, length: number): string =>
      `${opened.get(folder)?.path}/${transfers.textAt(address, length)}`;
    const onPath =
      (act: (path: string) => void) => (folder: number, address: number, length: number) =>
        attempt(() => act(pathOf(folder, address, length)));
    const typeOf = (descriptor: number): number =>
      !opened.has(descriptor)
        ? TYPE.terminal
        : opened.get(descriptor)?.file
          ? TYPE.file
          : TYPE.folder;
    const putStatus = (address: number, type: number, size: number): 0 =>
      transfers.putNumbers(
        address,
        0,
        0,
        0,
        0,
        type,
        0,
        1,
        0,
        size,
        ...new Array<number>(7).fill(0),
      );
    return {
      fd_prestat_get: (descriptor: number, result: number) =>
        descriptor === ROOT ? transfers.putNumbers(result, 0, 1) : ERRNO.EBADF,
      fd_prestat_dir_name: (_: number, address: number) =>
        transfers.put(address, new TextEncoder().encode("/")),
      fd_fdstat_get: (descriptor: number, result: number) =>
        transfers.putNumbers(result, typeOf(descriptor), 0, -1, -1, -1, -1),
      fd_fdstat_set_flags: () => 0,
      fd_filestat_get: (descriptor: number, result: number) =>
        putStatus(result, typeOf(descriptor), opened.get(descriptor)?.file?.size() ?? 0),
      fd_close: (descriptor: number) =>
        attempt(() => {
          opened.get(descriptor)?.file?.close();
          opened.delete(descriptor);
        }),
      // With it `freopen` puts a file in the place of a standard stream.
      fd_renumber: (from: number, to: number) =>
        this.withFile(from, (_, each) => {
          opened.get(to)?.file?.close();
          opened.set(to, each).delete(from);
        }),
      fd_seek: (descriptor: number, offset: bigint, whence: number, result: number) =>
        !opened.has(descriptor)
          ? ERRNO.ESPIPE
          : this.withFile(descriptor, (file, each) => {
              const position = ([0, each.position, file.size()][whence] ?? 0) + Number(offset);
              if (position < 0) throw errorOf("EINVAL");
              transfers.putLong(result, BigInt((each.position = position)));
            }),
      fd_readdir: (
        descriptor: number,
        address: number,
        room: number,
        from: bigint,
        result: number,
      ) =>
        attempt(() => {
          const bytes = this.listing(opened.get(descriptor)?.path ?? "", Number(from)).subarray(
            0,
            room,
          );
          transfers.put(address, bytes);
          transfers.putNumbers(result, bytes.length);
        }),
      path_open: (
        folder: number,
        _: number,
        address: number,
        length: number,
        flags: number,
        rights: bigint,
        _inherited: bigint,
        fileFlags: number,
        result: number,
      ) =>
        attempt(() =>
          transfers.putNumbers(
            result,
            this.open(pathOf(folder, address, length), flags, rights, fileFlags),
          ),
        ),
      path_filestat_get: (
        folder: number,
        _: number,
        address: number,
        length: number,
        result: number,
      ) =>
        attempt(() => {
          const { isFolder, size } = disk.stat(pathOf(folder, address, length));
          putStatus(result, isFolder ? TYPE.folder : TYPE.file, size);
        }),
      path_create_directory: onPath((path) => disk.makeFolder(path)),
      path_unlink_file: onPath((path) => disk.remove(path, false)),
      path_remove_directory: onPath((path) => disk.remove(path, true)),
      path_rename: (
        folder: number,
        address: number,
        length: number,
        ...to: [number, number, number]
      ) => attempt(() => disk.rename(pathOf(folder, address, length), pathOf(...to))),
    };
  }

  private open(path: string, flags: number, rights: bigint, fileFlags: number): number {
    if (this.opened.size > MAX_OPEN) throw errorOf("EMFILE");
    const isFolder = (flags & FLAG.folder) !== 0;
    if (isFolder && !this.disk.stat(path).isFolder) throw errorOf("ENOTDIR");
    const mode = {
      writes: (rights & FLAG.mayWrite) !== 0n,
      creates: (flags & FLAG.create) !== 0,
      mustBeNew: (flags & FLAG.exclusive) !== 0,
      truncates: (flags & FLAG.truncate) !== 0,
    };
    const file = isFolder ? undefined : this.disk.open(path, mode);
    this.opened.set(++this.latest, {
      path,
      file,
      appends: (fileFlags & FLAG.append) !== 0,
      position: 0,
    });
    return this.latest;
  }

  private listing(path: string, from: number): Uint8Array {
    const entries = this.disk.list(path).map(({ name, isFolder }, index) => {
      const text = new TextEncoder().encode(name);
      const head = Uint32Array.of(
        index + 1,
        0,
        index + 1,
        0,
        text.length,
        isFolder ? TYPE.folder : TYPE.file,
      );
      return [...new Uint8Array(head.buffer), ...text];
    });
    return Uint8Array.from(entries.slice(from).flat());
  }

  private withFile(descriptor: number, work: (file: OpenFile, opened: Opened) => void): number {
    const opened = this.opened.get(descriptor);
    const file = opened?.file;
    return file ? attempt(() => work(file, opened)) : ERRNO.EBADF;
  }
}

export function errorOf(code: keyof typeof ERRNO): Error {
  return Object.assign(new Error(code), { code });
}

/** WASI's number for how some work on the disk went. */
function attempt(work: () => void): number {
  try {
    work();
    return 0;
  } catch (error) {
    const { code } = error as { code?: keyof typeof ERRNO };
    if (!code) throw error;
    return ERRNO[code] ?? ERRNO.EIO;
  }
}
