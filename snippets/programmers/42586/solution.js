function solution(progresses, speeds) {
    const queue = [];
    for (let i = 0; i < progresses.length; i++) {
        // /는 소수점 아래를 버리지 않으므로 바로 올림한다.
        queue.push(Math.ceil((100 - progresses[i]) / speeds[i]));
    }
    const answer = [];
    while (queue.length > 0) {
        // 배포하는 날은 맨 앞 기능이 정한다.
        const day = queue.shift();
        let count = 1;
        while (queue.length > 0 && queue[0] <= day) {
            queue.shift();
            count++;
        }
        answer.push(count);
    }
    return answer;
}
