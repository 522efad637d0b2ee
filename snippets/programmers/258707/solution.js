function takePair(first, second, target) {
    for (const card of first) {
        if (second.has(target - card)) {
            first.delete(card);
            second.delete(target - card);
            return true;
        }
    }
    return false;
}

function solution(coin, cards) {
    const n = cards.length;
    const hand = new Set(cards.slice(0, n / 3));
    const drawn = new Set();
    let reached = 1;
    for (let i = n / 3; i < n; i += 2) {
        // 살지 버릴지는 아직 정하지 않는다.
        drawn.add(cards[i]);
        drawn.add(cards[i + 1]);
        let cost;
        if (takePair(hand, hand, n + 1)) cost = 0;
        else if (coin >= 1 && takePair(hand, drawn, n + 1)) cost = 1;
        else if (coin >= 2 && takePair(drawn, drawn, n + 1)) cost = 2;
        else break;
        coin -= cost;
        reached++;
    }
    return reached;
}
