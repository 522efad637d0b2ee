function solution(prices) {
    const n = prices.length;
    const answer = new Array(n).fill(0);
    // 가격은 바닥에서 위로 갈수록 크거나 같다.
    const stack = [];
    for (let now = 0; now < n; now++) {
        while (stack.length && prices[stack[stack.length - 1]] > prices[now]) {
            const start = stack.pop();
            answer[start] = now - start;
        }
        stack.push(now);
    }
    // 남은 시각은 마지막인 n - 1초까지 버텼다.
    for (const start of stack) answer[start] = n - 1 - start;
    return answer;
}
