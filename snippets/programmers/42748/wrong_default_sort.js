// 비교 함수 없이 수를 정렬한다.
function solution(array, commands) {
    const answer = [];
    for (const [i, j, k] of commands) {
        const part = array.slice(i - 1, j);
        part.sort();
        answer.push(part[k - 1]);
    }
    return answer;
}
