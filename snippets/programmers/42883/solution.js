function solution(number, k) {
    const length = number.length - k; // k를 줄이기 전에 구해 둔다.
    const stack = [];
    for (const digit of number) {
        while (k > 0 && stack.length > 0 && stack[stack.length - 1] < digit) {
            stack.pop();
            k--;
        }
        stack.push(digit);
    }
    return stack.slice(0, length).join("");
}
