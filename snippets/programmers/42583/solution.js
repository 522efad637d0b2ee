function solution(bridge_length, weight, truck_weights) {
    // 다리 위 트럭의 [내리는 시각, 무게]
    const bridge = [];
    let now = 0;
    let load = 0;
    for (const truck of truck_weights) {
        now++;
        if (bridge.length > 0 && bridge[0][0] === now) {
            load -= bridge.shift()[1];
        }
        while (load + truck > weight) {
            // 맨 앞 트럭이 내리기 전에는 달라지는 것이 없다.
            const front = bridge.shift();
            now = front[0];
            load -= front[1];
        }
        bridge.push([now + bridge_length, truck]);
        load += truck;
    }
    return now + bridge_length;
}
