import { element } from "./dom.js";
import { dump, KINDS, load, save, VERSION } from "./storage.js";

const FORMAT = "haeseol-progress";
const MAX_BYTES = 20 * 1024 * 1024;

export function mountBackup(section) {
  const status = section.querySelector("[role=status]");
  section.querySelector("button").addEventListener("click", () => {
    status.textContent = exportAll();
  });
  section.querySelector("input").addEventListener("change", async ({ target }) => {
    if (target.files.length) status.textContent = await importAll(target.files[0]);
    target.value = "";
    dispatchEvent(new Event("haeseol:status"));
  });
}

function exportAll() {
  let text;
  try {
    text = JSON.stringify({ format: FORMAT, version: VERSION, ...dump() }, null, 2);
  } catch {
    return "브라우저가 저장을 막고 있어 내보낼 기록이 없습니다.";
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${FORMAT}.json` }).click();
  return "내보냈습니다.";
}

/** Adds what this browser lacks, and keeps what it has. */
async function importAll(file) {
  const parsed = file.size > MAX_BYTES ? null : new Response(file).json().catch(() => null);
  const data = await parsed;
  if (data?.format !== FORMAT)
    return "내보내기로 만든 파일이 아닙니다. 아무것도 바꾸지 않았습니다.";
  if (data.version !== VERSION) return "더 새로운 형식의 파일입니다. 아무것도 바꾸지 않았습니다.";
  let [added, kept, failure] = [0, 0, ""];
  for (const [kind, isValid] of Object.entries(KINDS)) {
    for (const [id, value] of Object.entries(data[kind] ?? {})) {
      const mine = load(kind, id);
      if (!/^[-\w]+\/[-\w]+$/.test(id) || !isValid(value)) {
        failure = "읽을 수 없는 항목은 건너뛰었습니다.";
      } else if (mine === null) {
        const refused = save(kind, id, value);
        added += refused ? 0 : 1;
        failure = refused || failure;
      } else if (mine !== value) {
        kept += 1;
      }
    }
  }
  const conflicts = kept ? `내용이 다른 ${kept}개는 이 브라우저의 것을 두었습니다.` : "";
  return [`기록 ${added}개를 가져왔습니다.`, conflicts, failure].filter(Boolean).join(" ");
}
