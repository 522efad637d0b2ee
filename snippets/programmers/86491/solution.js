function solution(sizes) {
    let width = 0;
    let height = 0;
    for (const [w, h] of sizes) {
        // 세워서 들어가는 명함은 눕혀도 들어간다.
        width = Math.max(width, Math.max(w, h));
        height = Math.max(height, Math.min(w, h));
    }
    return width * height;
}
