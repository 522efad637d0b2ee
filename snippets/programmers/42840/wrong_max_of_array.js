// Math.max에 배열을 그대로 넘긴다.
const PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
];

function solution(answers) {
    const scores = [0, 0, 0];
    for (let who = 0; who < 3; who++) {
        const pattern = PATTERNS[who];
        for (let i = 0; i < answers.length; i++) {
            if (pattern[i % pattern.length] === answers[i]) {
                scores[who]++;
            }
        }
    }
    const best = Math.max(scores);
    const winners = [];
    for (let who = 0; who < 3; who++) {
        if (scores[who] === best) {
            winners.push(who + 1);
        }
    }
    return winners;
}
