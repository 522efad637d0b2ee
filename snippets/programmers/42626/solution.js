// 더 맵게: 최소 힙에서 가장 작은 둘을 꺼내 섞는다.
function push(heap, x) {
  // 맨 끝에 붙이고, 부모보다 작은 동안 올린다.
  let i = heap.length;
  heap.push(x);
  while (i > 0) {
    const up = Math.floor((i - 1) / 2);
    if (heap[up] <= x) break;
    [heap[i], heap[up]] = [heap[up], heap[i]];
    i = up;
  }
}

function pop(heap) {
  // 루트를 맨 끝의 수로 메우고, 작은 쪽 자식과 바꾸며 내린다.
  const smallest = heap[0];
  heap[0] = heap[heap.length - 1];
  heap.pop();
  let i = 0;
  while (2 * i + 1 < heap.length) {
    let c = 2 * i + 1;
    if (c + 1 < heap.length && heap[c + 1] < heap[c]) c++;
    if (heap[i] <= heap[c]) break;
    [heap[i], heap[c]] = [heap[c], heap[i]];
    i = c;
  }
  return smallest;
}

function solution(scoville, k) {
  const heap = [];
  for (const value of scoville) push(heap, value);
  let mixes = 0;
  // 최솟값이 k 이상이면 나머지도 모두 k 이상이다.
  while (heap[0] < k) {
    if (heap.length < 2) return -1;
    const first = pop(heap);
    const second = pop(heap);
    push(heap, first + 2 * second);
    mixes++;
  }
  return mixes;
}
