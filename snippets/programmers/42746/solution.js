function solution(numbers) {
    const words = numbers.map(String);
    // a + b가 더 크면 음수가 나와 a가 앞에 온다.
    words.sort((a, b) => Number(b + a) - Number(a + b));
    // 맨 앞이 0이면 모두 0이다.
    if (words[0] === "0") {
        return "0";
    }
    return words.join("");
}
