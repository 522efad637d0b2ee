function solution(routes) {
    routes.sort((a, b) => a[1] - b[1]);
    let camera = -30001; // 어느 차도 지나지 않는 위치
    let count = 0;
    for (const [start, end] of routes) {
        if (start > camera) {
            camera = end;
            count++;
        }
    }
    return count;
}
