function solution(tickets) {
    const flights = new Map();
    for (const [start, end] of tickets) {
        if (!flights.has(start)) flights.set(start, []);
        flights.get(start).push(end);
    }
    // pop으로 꺼내므로 사전순으로 앞선 도착지를 뒤에 둔다.
    for (const ends of flights.values()) ends.sort().reverse();

    const stack = ["ICN"];
    const route = [];
    while (stack.length > 0) {
        const ends = flights.get(stack[stack.length - 1]) || [];
        if (ends.length > 0) stack.push(ends.pop());
        else route.push(stack.pop());
    }
    // 경로를 끝에서부터 정했다.
    return route.reverse();
}
