// 앞의 0을 없애려고 답을 수로 바꾼다.
function solution(numbers) {
    const words = numbers.map(String);
    words.sort((a, b) => Number(b + a) - Number(a + b));
    return String(Number(words.join("")));
}
