/** judge.py: this problem's judge in one file, for a language that the browser cannot run. */
import { offerFile, ROOT, request } from "./dom.js";

export async function downloadJudge(problem) {
  const asset = (name) => request(new URL(`assets/haeseol/${name}`, ROOT));
  const [template, files] = await Promise.all([
    asset("download.py.txt").then((response) => response.text()),
    asset("judge.json").then((response) => response.json()),
  ]);
  const data = JSON.stringify({ files, problem, page: location.origin + location.pathname });
  const bytes = Array.from(new TextEncoder().encode(data), (byte) => String.fromCharCode(byte));
  offerFile("judge.py", template.replace("@DATA@", btoa(bytes.join(""))));
}
