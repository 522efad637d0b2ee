function solution(n) {
    let total = 0;
    while (n > 0) {
        total += n % 10;
        // /는 소수점 아래를 남기므로 내림해야 몫이 된다.
        n = Math.floor(n / 10);
    }
    return total;
}
