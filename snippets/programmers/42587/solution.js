function solution(priorities, location) {
    // 우선순위는 겹칠 수 있으므로 번호를 넣는다.
    const queue = priorities.map((_, i) => i);
    let turn = 0;
    while (true) {
        const front = queue.shift();
        if (queue.some((other) => priorities[other] > priorities[front])) {
            queue.push(front);
        } else {
            turn++;
            if (front === location) return turn;
        }
    }
}
