function solution(n, info) {
    const shots = new Array(11).fill(0);
    let best = [-1];
    let bestGap = 0;

    function hasMoreLowShots() {
        for (let i = 10; i >= 0; i--) {
            if (shots[i] !== best[i]) return shots[i] > best[i];
        }
        return false;
    }

    function dfs(i, left, gap) {
        if (i === 10) {
            // 남은 화살은 모두 0점에 쏜다.
            shots[10] = left;
            if (gap <= 0 || gap < bestGap) return;
            if (gap > bestGap || hasMoreLowShots()) {
                best = [...shots];
                bestGap = gap;
            }
            return;
        }
        const score = 10 - i;
        const need = info[i] + 1;
        if (need <= left) {
            shots[i] = need;
            dfs(i + 1, left - need, gap + score);
            shots[i] = 0;
        }
        // 포기한 칸은 어피치가 맞혔을 때만 어피치의 점수가 된다.
        const lost = info[i] > 0 ? score : 0;
        dfs(i + 1, left, gap - lost);
    }

    dfs(0, n, 0);
    return best;
}
