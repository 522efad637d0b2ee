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
            // 패턴이 끝나면 처음으로 돌아간다.
            if (pattern[i % pattern.length] === answers[i]) {
                scores[who]++;
            }
        }
    }
    const best = Math.max(...scores);
    const winners = [];
    for (let who = 0; who < 3; who++) {
        if (scores[who] === best) {
            // 학생의 번호는 1부터다.
            winners.push(who + 1);
        }
    }
    return winners;
}
