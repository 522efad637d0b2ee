function bestInRow(row) {
    const dp = Array(row.length).fill(0);
    dp[0] = row[0];
    dp[1] = Math.max(row[0], row[1]);
    for (let i = 2; i < row.length; i++) {
        dp[i] = Math.max(dp[i - 1], dp[i - 2] + row[i]);
    }
    return dp[row.length - 1];
}

function solution(money) {
    const withoutLast = bestInRow(money.slice(0, -1));
    const withoutFirst = bestInRow(money.slice(1));
    return Math.max(withoutLast, withoutFirst);
}
