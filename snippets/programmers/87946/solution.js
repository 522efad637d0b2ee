function solution(k, dungeons) {
    const used = Array(dungeons.length).fill(false);
    let best = 0;

    function explore(stamina, count) {
        // 어디서 막힐지 모르므로 호출마다 갱신한다.
        best = Math.max(best, count);
        for (let i = 0; i < dungeons.length; i++) {
            const [need, cost] = dungeons[i];
            if (used[i] || stamina < need) continue;
            used[i] = true;
            explore(stamina - cost, count + 1);
            used[i] = false;
        }
    }

    explore(k, 0);
    return best;
}
