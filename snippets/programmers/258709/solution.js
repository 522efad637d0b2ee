function allSums(dice, picked) {
    let sums = [0];
    for (const i of picked) {
        const next = [];
        for (const face of dice[i]) {
            for (const total of sums) next.push(total + face);
        }
        sums = next;
    }
    return sums.sort((a, b) => a - b);
}

function lowerBound(sorted, target) {
    let lo = 0;
    let hi = sorted.length;
    while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (sorted[mid] < target) lo = mid + 1;
        else hi = mid;
    }
    return lo;
}

function solution(dice) {
    let bestWins = -1;
    let answer = [];

    function choose(i, mine, yours) {
        if (i < dice.length) {
            choose(i + 1, [...mine, i], yours);
            choose(i + 1, mine, [...yours, i]);
            return;
        }
        if (mine.length !== yours.length) return;
        const bSums = allSums(dice, yours);
        let wins = 0;
        for (const total of allSums(dice, mine)) {
            // total보다 작은 B의 합의 개수다.
            wins += lowerBound(bSums, total);
        }
        if (wins > bestWins) {
            bestWins = wins;
            answer = mine.map((die) => die + 1);
        }
    }

    choose(0, [], []);
    return answer;
}
