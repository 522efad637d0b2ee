function solution(arr) {
    const n = (arr.length + 1) / 2;
    const high = Array.from({ length: n }, () => Array(n).fill(-Infinity));
    const low = Array.from({ length: n }, () => Array(n).fill(Infinity));
    for (let i = 0; i < n; i++) {
        high[i][i] = low[i][i] = Number(arr[2 * i]);
    }
    for (let length = 2; length <= n; length++) {
        for (let i = 0; i + length <= n; i++) {
            const j = i + length - 1;
            for (let k = i; k < j; k++) {
                let big, small;
                if (arr[2 * k + 1] === "+") {
                    big = high[i][k] + high[k + 1][j];
                    small = low[i][k] + low[k + 1][j];
                } else {
                    big = high[i][k] - low[k + 1][j];
                    small = low[i][k] - high[k + 1][j];
                }
                high[i][j] = Math.max(high[i][j], big);
                low[i][j] = Math.min(low[i][j], small);
            }
        }
    }
    return high[0][n - 1];
}
