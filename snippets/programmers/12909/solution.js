function solution(s) {
    // 아직 닫히지 않은 (의 개수
    let depth = 0;
    for (const char of s) {
        depth += char === "(" ? 1 : -1;
        // 뒤에 오는 (는 짝이 못 된다.
        if (depth < 0) return false;
    }
    return depth === 0;
}
