// Map 대신 빈 객체에 센다.
function solution(participant, completion) {
  const count = {};
  for (const name of participant) {
    count[name] = (count[name] || 0) + 1;
  }
  for (const name of completion) {
    count[name] -= 1;
  }
  let answer = "";
  for (const [name, left] of Object.entries(count)) {
    if (left > 0) {
      answer = name;
    }
  }
  return answer;
}
