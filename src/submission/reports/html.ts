// The report on a class as one page, which needs no script and no other file.
import { InputError } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import { escapeXml as escaped } from "../../moldable/pictures/svg.js";
import { chosen, DEFAULT_CHOICES } from "../../uml/choosing/choices.js";
import { diagramOf } from "../../uml/diagram.js";
import { arrange } from "../../uml/picture/arrangement.js";
import { sceneOf } from "../../uml/picture/drawing.js";
import { forPicture } from "../../uml/picture/layout.js";
import { withRemarks } from "../../uml/picture/remarks.js";
import { toSvg } from "../../uml/writing/svg.js";
import type { Assignment } from "../assignment.js";
import type { Hint } from "../hints/hint.js";
import type { Report, Result } from "../result.js";
import { courseNote } from "./course-note.js";
import { STYLE } from "./html-style.js";

/** A diagram here is for a first look, and a class has sixty, so each gets one quick layout. */
const EFFORT = 0.01;
/** With more classes than this, a diagram shows their names alone. */
const MOST_CLASSES_IN_DETAIL = 24;

/** A page with each group's requirements, hints and diagram. Only its table of groups waits for the end. */
export function htmlReport(assignment: Assignment, notebook: string): Report {
  const rows: string[] = [];
  const headings = assignment.requirements.map(
    ({ id, asks }) => `<th title="${escaped(asks)}">${escaped(id)}</th>`,
  );
  return {
    entry(result, index) {
      rows.push(rowOf(result, index));
      return sectionOf(result, index, notebook);
    },
    end: () => `</main></body></html>\n`,
    beginning: () => `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(assignment.title)}</title><style>${STYLE}</style></head>
<body><main id="top"><h1>${escaped(assignment.title)}</h1>
<p>${counted(rows.length, "folder")}. What is <em>unknown</em> needs a person to look. Hints are advice, and no part of a mark.
${escaped(courseNote(notebook))}</p>
<div class="wide" tabindex="0"><table class="groups"><thead><tr><th>Folder</th>${headings.join("")}<th>Hints</th></tr></thead>
<tbody>${rows.join("\n")}</tbody></table></div>\n`,
  };
}

function rowOf({ folder, requirements, hints, error }: Result, index: number): string {
  const cells = error
    ? `<td colspan="${requirements.length + 1}">Not checked</td>`
    : `${requirements.map(({ status }) => statusCell(status)).join("")}<td>${hints.length}</td>`;
  return `<tr><th scope="row"><a href="#group-${index + 1}">${escaped(folder)}</a></th>${cells}</tr>`;
}

function statusCell(status: string): string {
  return `<td><span class="${status}">${status}</span></td>`;
}

function sectionOf(result: Result, index: number, notebook: string): string {
  const { folder, exercise, error, requirements, hints, warnings } = result;
  const heading = `<header><h2>${escaped(folder)}${exercise ? ` <small>${escaped(exercise)}</small>` : ""}</h2><a href="#top">All folders</a></header>`;
  const rows = requirements.map(
    ({ status, asks, evidence }) =>
      `<tr>${statusCell(status)}<th scope="row">${escaped(asks)}</th><td>${escaped(evidence)}</td></tr>`,
  );
  const body = error
    ? `<p>Not checked: ${escaped(error)}.</p>`
    : `<table class="requirements">${rows.join("\n")}</table>
${warnings.map((warning) => `<p class="warning">${escaped(warning)}</p>`).join("")}
<h3>Hints on design</h3>
${hints.length > 0 ? `<ol>${hints.map((hint) => hintItem(hint, notebook)).join("\n")}</ol>` : "<p>There are none.</p>"}
${figureOf(result)}`;
  return `<section id="group-${index + 1}">${heading}\n${body}</section>\n`;
}

function hintItem({ file, line, text, excerpt, lesson }: Hint, notebook: string): string {
  const lines = excerpt.text.split("\n").map((each, index) => {
    const number = excerpt.firstLine + index;
    const shown = `${String(number).padStart(4)}  ${escaped(each)}`;
    return number === line ? `<mark>${shown}</mark>` : shown;
  });
  const link = `<a href="${escaped(new URL(lesson.path, notebook).href)}">Read “${escaped(lesson.title)}”</a>`;
  return `<li><p>${escaped(text)} ${link}</p>
<details><summary><code>${escaped(file)}:${line}</code></summary><pre>${lines.join("\n")}</pre></details></li>`;
}

function figureOf({ model, hints, folder }: Result): string {
  if (!model?.classes.length) return "";
  const detail = model.classes.length > MOST_CLASSES_IN_DETAIL ? "overview" : "design";
  try {
    const diagram = forPicture(diagramOf(chosen(model, { ...DEFAULT_CHOICES, detail })));
    const scene = withRemarks(sceneOf(arrange(diagram, {}, EFFORT)), hints);
    return `<h3>Classes</h3><figure><div class="wide" tabindex="0">${toSvg({ ...scene, title: `The classes of ${folder}` })}</div>
<figcaption>Drawn from the code. A number on a class counts its hints.</figcaption></figure>`;
  } catch (error) {
    if (!(error instanceof InputError))
      return `<p>The diagram could not be drawn: ${escaped((error as Error).message)}.</p>`;
    return "<p>There are too many classes for one picture. Draw a part with <code>boardglass uml</code>.</p>";
  }
}
