function solution(friends, gifts) {
    const n = friends.length;
    const number = new Map(friends.map((name, i) => [name, i]));
    const given = Array.from({ length: n }, () => Array(n).fill(0));
    const score = Array(n).fill(0);
    for (const line of gifts) {
        const [a, b] = line.split(" ").map((name) => number.get(name));
        given[a][b]++;
        score[a]++;
        score[b]--;
    }
    let best = 0;
    for (let a = 0; a < n; a++) {
        let count = 0;
        for (let b = 0; b < n; b++) {
            const gap = given[a][b] - given[b][a];
            if (gap > 0 || (gap === 0 && score[a] > score[b])) count++;
        }
        best = Math.max(best, count);
    }
    return best;
}
