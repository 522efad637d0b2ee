function solution(numbers) {
    const sums = [];
    for (let i = 0; i < numbers.length; i++) {
        for (let j = i + 1; j < numbers.length; j++) {
            sums.push(numbers[i] + numbers[j]);
        }
    }
    // 비교 함수가 없으면 문자열처럼 정렬해서 10이 9보다 앞에 온다.
    sums.sort((a, b) => a - b);
    return sums.filter((sum, i) => i === 0 || sum !== sums[i - 1]);
}
