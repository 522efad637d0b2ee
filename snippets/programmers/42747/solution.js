function solution(citations) {
    // 비교 함수가 없으면 문자열처럼 정렬해서 10이 9보다 앞에 온다.
    citations.sort((a, b) => a - b);
    const n = citations.length;
    for (let h = n; h > 0; h--) {
        // 뒤의 h편 가운데 가장 적게 인용된 논문이 n - h번 칸에 있다.
        if (citations[n - h] >= h) {
            return h;
        }
    }
    return 0;
}
