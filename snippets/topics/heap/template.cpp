// 힙: 원리를 보이는 구현과 라이브러리를 쓰는 두 가지 틀.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:library]
vector<vector<int>> bothOrders(const vector<int>& nums) {
    priority_queue<int, vector<int>, greater<int>> low;  // 최소 힙
    priority_queue<int> high;                            // 최대 힙
    for (int x : nums) {
        low.push(x);
        high.push(x);
    }
    vector<int> rising, falling;
    while (!low.empty()) {
        rising.push_back(low.top());
        low.pop();
        falling.push_back(high.top());
        high.pop();
    }
    return {rising, falling};
}
// --8<-- [end:library]

// --8<-- [start:push]
void push(vector<int>& heap, int x) {
    // --8<-- [start:append]
    int i = heap.size();
    heap.push_back(x);
    // --8<-- [end:append]
    while (i > 0) {
        // --8<-- [start:rise]
        int up = (i - 1) / 2;
        if (heap[up] <= x) break;
        swap(heap[i], heap[up]);
        i = up;
        // --8<-- [end:rise]
    }
}
// --8<-- [end:push]

// --8<-- [start:pop]
int pop(vector<int>& heap) {
    // --8<-- [start:fill]
    // 끝에서 빼야 다른 칸이 밀리지 않는다.
    swap(heap[0], heap.back());
    int smallest = heap.back();
    heap.pop_back();
    // --8<-- [end:fill]
    int i = 0, n = heap.size();
    while (2 * i + 1 < n) {
        int c = 2 * i + 1;
        // --8<-- [start:sink]
        // 작은 쪽이라야 형제의 부모가 된다.
        if (c + 1 < n && heap[c + 1] < heap[c]) c++;
        if (heap[i] <= heap[c]) break;
        swap(heap[i], heap[c]);
        i = c;
        // --8<-- [end:sink]
    }
    return smallest;
}
// --8<-- [end:pop]

// --8<-- [start:top_k]
vector<int> topK(const vector<int>& nums, int k) {
    priority_queue<int, vector<int>, greater<int>> kept;
    for (int x : nums) {
        kept.push(x);
        if ((int)kept.size() > k) kept.pop();
    }
    vector<int> result;
    for (; !kept.empty(); kept.pop()) result.push_back(kept.top());
    reverse(result.begin(), result.end());
    return result;
}
// --8<-- [end:top_k]

// --8<-- [start:assign]
vector<int> assign(const vector<int>& times, int k) {
    using Desk = pair<long long, int>;  // (비는 시각, 번호)
    priority_queue<Desk, vector<Desk>, greater<Desk>> desks;
    for (int desk = 0; desk < k; desk++) desks.push({0, desk});
    vector<int> used;
    for (int time : times) {
        auto [freeAt, desk] = desks.top();
        desks.pop();
        desks.push({freeAt + time, desk});
        used.push_back(desk);
    }
    return used;
}
// --8<-- [end:assign]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    vector<int> heap = readInts();
    push(heap, readInts()[0]);
    cout << pop(heap) << ' ';
    show(heap);
    vector<int> nums = readInts();
    int k = readInts()[0];
    for (const auto& order : bothOrders(nums)) show(order);
    show(topK(nums, k));
    show(assign(nums, k));
}
