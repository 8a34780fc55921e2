// Mermaid lays a diagram out in a document. It gets one of its own, which can reach neither this page
// nor the network, as the diagram may come from anyone's recording.

const SECONDS_ALLOWED = 20;

const FRAME = `<!doctype html>
<meta http-equiv="content-security-policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'">
<body><script>
  onmessage = async ({ data: { library, source }, ports: [port] }) => {
    try {
      if (!globalThis.mermaid) (0, eval)(library.replace('"use strict";', ""));
      mermaid.initialize({ startOnLoad: false, htmlLabels: false, suppressErrorRendering: true });
      const holder = document.createElement("div");
      holder.innerHTML = (await mermaid.render("diagram", source)).svg;
      port.postMessage({ svg: new XMLSerializer().serializeToString(holder.firstChild) });
    } catch (error) {
      port.postMessage({ fault: String(error.message) });
    }
  };
</script>`;

/** Turns Mermaid's text into SVG. It fetches the library when it is first asked. */
export class MermaidRenderer {
  private frame: Promise<HTMLIFrameElement> | undefined;
  private library: string | undefined;

  constructor(private readonly fetchLibrary: () => Promise<string>) {}

  /** Rejects with Mermaid's own words for a diagram that it cannot read. */
  async render(source: string): Promise<string> {
    const library = (this.library ??= await this.fetchLibrary());
    const frame = await (this.frame ??= openFrame());
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ library, source }, "*", [port2]);
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("Mermaid took too long.")), SECONDS_ALLOWED * 1000);
      port1.onmessage = ({ data: { svg, fault } }) =>
        svg ? resolve(String(svg)) : reject(new Error(`Mermaid cannot read this. ${fault}`));
    });
  }
}

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  // What is not displayed has no sizes to measure.
  frame.style.cssText = "position: fixed; top: 0; left: 0; visibility: hidden";
  Object.assign(frame, { srcdoc: FRAME, inert: true, title: "Mermaid" });
  document.body.append(frame);
  return new Promise((resolve) => (frame.onload = () => resolve(frame)));
}
