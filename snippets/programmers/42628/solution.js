// 이중우선순위큐: 두 힙에 모두 넣고, 지운 값은 루트에 왔을 때 버린다.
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

function solution(operations) {
  const minHeap = [];
  const maxHeap = []; // 부호를 뒤집어 넣는다.
  const count = new Map(); // 값마다 실제로 남은 개수
  for (const operation of operations) {
    const x = Number(operation.slice(2));
    if (operation[0] === "I") {
      push(minHeap, x);
      push(maxHeap, -x);
      count.set(x, (count.get(x) || 0) + 1);
    } else if (minHeap.length > 0) {
      const value = x === 1 ? -maxHeap[0] : minHeap[0];
      count.set(value, count.get(value) - 1);
      while (minHeap.length > 0 && count.get(minHeap[0]) === 0) pop(minHeap);
      while (maxHeap.length > 0 && count.get(-maxHeap[0]) === 0) pop(maxHeap);
    }
  }
  if (minHeap.length === 0) return [0, 0];
  return [-maxHeap[0], minHeap[0]];
}
