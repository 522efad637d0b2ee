/** This problem's judge in one file, for the reader's own terminal. */
import { offerFile, ROOT, request } from "./dom.js";

export async function downloadJudge(problem, fileName) {
  const asset = (name) => request(new URL(`assets/haeseol/${name}`, ROOT));
  const [template, files] = await Promise.all([
    asset("download.py.txt").then((response) => response.text()),
    asset("judge.json").then((response) => response.json()),
  ]);
  const data = JSON.stringify({ files, problem, page: location.origin + location.pathname });
  const bytes = Array.from(new TextEncoder().encode(data), (byte) => String.fromCharCode(byte));
  offerFile(fileName, template.replace("@DATA@", btoa(bytes.join(""))));
}
