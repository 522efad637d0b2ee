// 호텔 대실: 분마다 쓰는 방의 수를 차분 배열로 구한다.
const CLEANING = 10;
// 23:59에 끝난 방의 청소는 자정을 넘긴다.
const MINUTES = 24 * 60 + CLEANING;

function toMinutes(time) {
  const [hour, minute] = time.split(":").map(Number);
  return hour * 60 + minute;
}

function solution(book_time) {
  const rooms = Array(MINUTES).fill(0);
  for (const booking of book_time) {
    const start = toMinutes(booking[0]);
    const free = toMinutes(booking[1]) + CLEANING;
    rooms[start]++;
    rooms[free]--;
  }
  for (let t = 1; t < MINUTES; t++) rooms[t] += rooms[t - 1];
  return Math.max(...rooms);
}
