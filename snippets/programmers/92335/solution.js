function isPrime(x) {
    if (x < 2) return false;
    for (let d = 2; d * d <= x; d++) {
        if (x % d === 0) return false;
    }
    return true;
}

function solution(n, k) {
    let count = 0;
    // toString(k)가 k진수로 바꿔 준다. 13자리는 Number에 정확히 들어간다.
    for (const piece of n.toString(k).split("0")) {
        if (piece !== "" && isPrime(Number(piece))) count++;
    }
    return count;
}
