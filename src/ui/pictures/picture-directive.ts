import { Directive, directive } from "lit-html/directive.js";
import type { Drawing } from "../../moldable/drawing.js";
import { Picture, type Clicks } from "./picture.js";

class PictureDirective extends Directive {
  private readonly picture = new Picture();

  render(drawing: Drawing, name: string, clicks?: Clicks): SVGSVGElement {
    this.picture.draw(drawing, name, clicks);
    return this.picture.element;
  }
}

/** A picture inside a template. It keeps its element from one rendering to the next, so marks glide. */
export const livePicture = directive(PictureDirective);
