function solution(n, number) {
    const dp = [new Set()]; // 0개로 만들 수 있는 수는 없다.
    let repeated = 0;
    for (let count = 1; count <= 8; count++) {
        repeated = repeated * 10 + n;
        const made = new Set([repeated]);
        for (let left = 1; left < count; left++) {
            for (const a of dp[left]) {
                for (const b of dp[count - left]) {
                    made.add(a + b);
                    made.add(a * b);
                    if (a > b) made.add(a - b);
                    if (a >= b) made.add(Math.floor(a / b));
                }
            }
        }
        dp.push(made);
        if (made.has(number)) return count;
    }
    return -1;
}
