// 0부터 n - 1까지를 늘어놓는 모든 순서.
function permutations(n) {
    let orders = [[]];
    for (let x = 0; x < n; x++) {
        const longer = [];
        for (const order of orders) {
            // 맨 앞부터 맨 뒤까지 모든 자리에 x를 끼워 본다.
            for (let at = 0; at <= order.length; at++) {
                const copy = order.slice();
                copy.splice(at, 0, x);
                longer.push(copy);
            }
        }
        orders = longer;
    }
    return orders;
}

function solution(k, dungeons) {
    let best = 0;
    for (const order of permutations(dungeons.length)) {
        // 순서마다 처음 피로도에서 다시 시작한다.
        let stamina = k;
        let count = 0;
        for (const i of order) {
            const [need, cost] = dungeons[i];
            if (stamina < need) {
                break;
            }
            stamina -= cost;
            count++;
        }
        best = Math.max(best, count);
    }
    return best;
}
