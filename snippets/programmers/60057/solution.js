function runCost(piece, count) {
    // 한 번만 나온 조각에는 횟수를 적지 않는다.
    if (count === 1) {
        return piece.length;
    }
    return String(count).length + piece.length;
}

function compressedLength(s, size) {
    let length = 0;
    let previous = s.slice(0, size);
    let count = 1;
    for (let i = size; i < s.length; i += size) {
        const piece = s.slice(i, i + size);
        if (piece === previous) {
            count++;
        } else {
            length += runCost(previous, count);
            previous = piece;
            count = 1;
        }
    }
    // 마지막 묶음은 반복문 안에서 더해지지 않는다.
    return length + runCost(previous, count);
}

function solution(s) {
    // 하나도 줄이지 못하면 원래 길이가 답이다.
    let best = s.length;
    for (let size = 1; size <= s.length / 2; size++) {
        best = Math.min(best, compressedLength(s, size));
    }
    return best;
}
