// 디스크 컨트롤러: 요청된 작업 가운데 가장 짧은 것을 꺼낸다.
function solution(jobs) {
  const n = jobs.length;
  jobs.sort((a, b) => a[0] - b[0]);
  const waiting = [];
  let arrived = 0; // waiting에 넣은 작업의 수
  let now = 0;
  let total = 0;
  for (let done = 0; done < n; done++) {
    // 할 일이 없으면 다음 요청까지 쉰다.
    if (waiting.length === 0) now = Math.max(now, jobs[arrived][0]);
    while (arrived < n && jobs[arrived][0] <= now) {
      waiting.push(jobs[arrived]);
      arrived++;
    }
    // 내장 힙이 없다. 500개뿐이므로 꺼낼 작업이 맨 뒤에 오게 정렬한다.
    waiting.sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    const [request, duration] = waiting.pop();
    now += duration;
    total += now - request;
  }
  return Math.floor(total / n);
}
