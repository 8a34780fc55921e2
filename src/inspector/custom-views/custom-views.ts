import type { CustomView } from "../../moldable/presenting/presentation.js";
import { nameOfPrototype, prototypesOf } from "../../moldable/reflect.js";
import { addViews, isGivenByPredicate, ownViewsOf, providersOf } from "../../moldable/registry.js";
import type { Class } from "../../moldable/registry.js";
import { text, type View } from "../../moldable/view.js";
import { identify, type Codebase } from "../codebase.js";

interface Installed {
  readonly view: CustomView;
  readonly prototype: object;
  readonly uninstall: Promise<() => void>;
}

/** A class's views are the same for every inspector, and so is this set. */
const installed = new Set<Installed>();

const customProviders = new WeakSet<object>();

/** Gives a value's class the views that are meant for it, and takes away all that are not listed. */
export async function installViews(
  value: unknown,
  views: readonly CustomView[],
  codebase: Codebase,
): Promise<void> {
  const stale = [...installed].filter((each) => !views.some((view) => isSameView(view, each.view)));
  for (const each of stale) installed.delete(each);
  for (const { uninstall } of stale) (await uninstall)();

  for (const prototype of prototypesOf(value)) {
    for (const view of views.filter((each) => each.className === nameOfPrototype(prototype))) {
      if (!isSameFile(view.file, (await identify(prototype, codebase))?.file)) continue;
      if (installedOn(prototype).some((other) => isSameView(other, view))) continue;
      installed.add({ view, prototype, uninstall: install(view, prototype, codebase) });
    }
  }
  await Promise.all([...installed].map(({ uninstall }) => uninstall));
}

/** The custom view behind one of a value's tabs, if there is one. */
export function customViewOf(value: unknown, title: string): CustomView | undefined {
  return prototypesOf(value)
    .flatMap((prototype) => installedOn(prototype).filter((it) => isMeantFor(value, it, prototype)))
    .find((view) => view.title === title);
}

/** The titles under which a custom view hides one that the program itself gives a value. */
export function editedTitlesOf(value: unknown): string[] {
  const theirs = providersOf(value).filter((it) => !customProviders.has(it.origin?.provide ?? it));
  return ownViewsOf(value, theirs)
    .map(({ title }) => title)
    .filter((title) => customViewOf(value, title));
}

/** Whether two views are for the same class, under the same title. */
export function haveSameTab(a: CustomView, b: CustomView): boolean {
  return a.className === b.className && a.file === b.file && a.title === b.title;
}

/** A view that was shared may have been written with the command started in another folder. */
function isSameFile(a: string | undefined, b: string | undefined): boolean {
  return a === b || (!!a && !!b && (a.endsWith(`/${b}`) || b.endsWith(`/${a}`)));
}

/** Whether two views have the same tab and the same code. */
export function isSameView(a: CustomView, b: CustomView): boolean {
  return haveSameTab(a, b) && a.code === b.code;
}

function installedOn(prototype: object): CustomView[] {
  return [...installed].filter((each) => each.prototype === prototype).map(({ view }) => view);
}

async function install(
  view: CustomView,
  prototype: object,
  codebase: Codebase,
): Promise<() => void> {
  const { code, title } = view;
  const { compileView } = await import("../typed-code/typed-code.js");
  const viewOf = await compileView(code, prototype, codebase).catch((error) => () => fail(error));
  const provide = (self: unknown): View[] => {
    try {
      return isMeantFor(self, view, prototype) ? [{ ...viewOf(self), title }] : [];
    } catch (error) {
      return [text(title, () => fail(error))];
    }
  };
  customProviders.add(provide);
  return addViews({ prototype } as Class<unknown>, provide, `custom view ${title}`);
}

/** A view written for a plain object is not meant for every object there is. */
function isMeantFor(value: unknown, { beside }: CustomView, prototype: object): boolean {
  if (beside !== undefined && !isGivenByPredicate(value, beside)) return false;
  return prototype !== Object.prototype || prototypesOf(value).length === 1;
}

function fail(error: unknown): never {
  throw error;
}
