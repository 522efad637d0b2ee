// slice 대신 splice로 자른다.
function solution(array, commands) {
    const answer = [];
    for (const [i, j, k] of commands) {
        const part = array.splice(i - 1, j);
        part.sort((a, b) => a - b);
        answer.push(part[k - 1]);
    }
    return answer;
}
