function solution(brown, yellow) {
    const total = brown + yellow;
    let answer = [];
    // 세로가 가로보다 길어지면 멈춘다.
    for (let height = 3; height * height <= total; height++) {
        if (total % height === 0) {
            const width = total / height;
            if ((width - 2) * (height - 2) === yellow) {
                answer = [width, height];
            }
        }
    }
    return answer;
}
