function solution(array, commands) {
    const answer = [];
    for (const [i, j, k] of commands) {
        // slice는 복사본이라 정렬해도 array는 그대로다.
        const part = array.slice(i - 1, j);
        // 비교 함수가 없으면 수도 사전순으로 정렬된다.
        part.sort((a, b) => a - b);
        answer.push(part[k - 1]);
    }
    return answer;
}
