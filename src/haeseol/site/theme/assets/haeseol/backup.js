/** The buttons that export a reader's progress to a file, and import it. */
import { offerFile, partsOf, ROOT } from "./dom.js";
import { backupOf, FORMAT, restore } from "./merging.js";

const MAX_BYTES = 20 * 1024 * 1024; // several times what a browser stores for a site

const thisSite = () => ({
  name: document.querySelector("[property='og:site_name']").content,
  url: ROOT.href,
});

export function mountBackup(section) {
  const status = section.querySelector("[role=status]");
  section.querySelector("button").addEventListener("click", () => {
    status.textContent = exportAll();
  });
  section.querySelector("input").addEventListener("change", async ({ target }) => {
    if (target.files.length) status.textContent = restore(await parse(target.files[0]), thisSite());
    target.value = "";
    dispatchEvent(new Event("haeseol:status"));
  });
}

/** By the clipboard, from a browser to the same site on the home screen. See installing.js. */
export function mountTransfer(section) {
  const { copy, paste, said } = partsOf(section);
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(JSON.stringify(backupOf(thisSite())));
      said.textContent = "복사했습니다. 이제 홈 화면에 추가하세요.";
    } catch {
      said.textContent = "복사하지 못했습니다. 아래의 내보내기와 가져오기로 옮기세요.";
    }
  });
  paste.addEventListener("input", async () => {
    const pasted = new Blob([paste.value]);
    paste.value = "";
    said.textContent = restore(await parse(pasted), thisSite());
    dispatchEvent(new Event("haeseol:status"));
  });
}

function exportAll() {
  try {
    offerFile(`${FORMAT}.json`, JSON.stringify(backupOf(thisSite()), null, 2));
    return "내보냈습니다.";
  } catch {
    return "브라우저가 저장을 막고 있어 내보낼 기록이 없습니다.";
  }
}

/** Null for a file that no export can have made. */
const parse = (file) =>
  file.size > MAX_BYTES ? null : new Response(file).json().catch(() => null);
