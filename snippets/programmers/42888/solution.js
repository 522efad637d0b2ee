function solution(record) {
  const nickname = new Map();
  for (const line of record) {
    const [action, id, name] = line.split(" ");
    // Leave에는 닉네임이 없다. 나머지 둘은 앞의 닉네임을 덮어쓴다.
    if (action !== "Leave") {
      nickname.set(id, name);
    }
  }
  const answer = [];
  for (const line of record) {
    const [action, id] = line.split(" ");
    if (action === "Enter") {
      answer.push(`${nickname.get(id)}님이 들어왔습니다.`);
    } else if (action === "Leave") {
      answer.push(`${nickname.get(id)}님이 나갔습니다.`);
    }
  }
  return answer;
}
