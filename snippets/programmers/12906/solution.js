function solution(arr) {
    const kept = [];
    for (const x of arr) {
        // 첫 수는 비교할 상대가 없다.
        if (kept.length === 0 || kept[kept.length - 1] !== x) kept.push(x);
    }
    return kept;
}
