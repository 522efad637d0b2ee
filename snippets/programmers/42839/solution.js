function isPrime(n) {
    if (n < 2) return false;
    for (let d = 2; d * d <= n; d++) {
        if (n % d === 0) return false;
    }
    return true;
}

function solution(numbers) {
    const found = new Set();
    const used = Array(numbers.length).fill(false);

    function extend(value) {
        // 조각을 다 쓰지 않은 수도 후보다.
        found.add(value);
        for (let i = 0; i < numbers.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            extend(value * 10 + Number(numbers[i]));
            used[i] = false;
        }
    }

    extend(0);
    return [...found].filter(isPrime).length;
}
