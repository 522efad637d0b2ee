function solution(s) {
    let pCount = 0;
    let yCount = 0;
    for (const letter of s.toLowerCase()) {
        if (letter === "p") {
            pCount++;
        } else if (letter === "y") {
            yCount++;
        }
    }
    return pCount === yCount;
}
