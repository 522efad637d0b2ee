import { offerFile, ROOT } from "./dom.js";
import { keepEarlier } from "./drafts.js";
import { dump, KINDS, load, save, VERSION } from "./storage.js";

const FORMAT = "haeseol-progress";
const MAX_BYTES = 20 * 1024 * 1024;
const UNCHANGED = "아무것도 바꾸지 않았습니다.";
// Either is enough to know the site again, so that it can be moved or renamed.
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
    if (target.files.length) status.textContent = await importAll(target.files[0]);
    target.value = "";
    dispatchEvent(new Event("haeseol:status"));
  });
}

function exportAll() {
  try {
    const all = { format: FORMAT, version: VERSION, site: thisSite(), ...dump() };
    offerFile(`${FORMAT}.json`, JSON.stringify(all, null, 2));
    return "내보냈습니다.";
  } catch {
    return "브라우저가 저장을 막고 있어 내보낼 기록이 없습니다.";
  }
}

/** Why a file cannot be taken, or "". It is taken whole or not at all. */
function objection(data) {
  if (data?.format !== FORMAT) return "내보내기로 만든 파일이 아닙니다.";
  if (data.version !== VERSION) return "더 새로운 형식의 파일입니다.";
  const here = thisSite();
  if (data.site && data.site.name !== here.name && data.site.url !== here.url) {
    return `다른 사이트(${data.site.name})의 기록입니다.`;
  }
  const sound = Object.entries(KINDS).every(([kind, isValid]) => {
    const values = data[kind] ?? {};
    const fits = ([id, value]) => /^[-\w]+\/[-\w]+$/.test(id) && isValid(value);
    return values.constructor === Object && Object.entries(values).every(fits);
  });
  return sound ? "" : "파일의 일부가 손상되었습니다.";
}

/** Adds what this browser lacks, and keeps what it has. Of two drafts, both stay. */
async function importAll(file) {
  const data = file.size > MAX_BYTES ? null : await new Response(file).json().catch(() => null);
  if (objection(data)) return `${objection(data)} ${UNCHANGED}`;
  let [added, both, kept, failure] = [0, 0, 0, ""];
  for (const kind of Object.keys(KINDS)) {
    for (const [id, value] of Object.entries(data[kind] ?? {})) {
      const mine = load(kind, id);
      let refused = "";
      if (kind === "earlier") {
        for (const { language, code, at } of value.toReversed()) {
          refused ||= keepEarlier(id, language, code, at);
        }
      } else if (!mine?.trim()) {
        refused = save(kind, id, value);
        added += refused || kind === "language" ? 0 : 1;
      } else if (mine !== value && kind.startsWith("draft")) {
        refused = keepEarlier(id, kind.split("-")[1] ?? "python", value);
        both += refused ? 0 : 1;
      } else if (mine !== value && kind === "status") {
        kept += 1;
      }
      failure ||= refused;
    }
  }
  const said = [
    `기록 ${added}개를 가져왔습니다.`,
    both && `내용이 다른 코드 ${both}개는 그 문제의 '이전 코드'에 넣었습니다.`,
    kept && `표시가 다른 ${kept}개는 이 브라우저의 것을 두었습니다.`,
    failure,
  ];
  return said.filter(Boolean).join(" ");
}
