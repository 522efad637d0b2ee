function solution(genres, plays) {
    const total = new Map();
    const songs = new Map();
    genres.forEach((genre, i) => {
        if (!songs.has(genre)) {
            total.set(genre, 0);
            songs.set(genre, []);
        }
        total.set(genre, total.get(genre) + plays[i]);
        songs.get(genre).push(i);
    });

    const order = [...total.keys()];
    order.sort((a, b) => total.get(b) - total.get(a));
    const answer = [];
    for (const genre of order) {
        const numbers = songs.get(genre);
        // 재생 횟수의 차가 0이면 || 뒤의 번호 차로 정한다.
        numbers.sort((a, b) => plays[b] - plays[a] || a - b);
        answer.push(...numbers.slice(0, 2));
    }
    return answer;
}
